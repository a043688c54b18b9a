package io.pleat.benchmarks.jobs.mapreduce;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** A generator's own input format, with a number of maps that the local job runner cannot reset. */
final class GeneratorInput extends InputFormat<Object, Object> {
  private static final String STOCK = "bench.generator.input";
  private static final String MAPS = "bench.generator.maps";

  static void set(Job job, String stockFormat, int maps) {
    job.setInputFormatClass(GeneratorInput.class);
    job.getConfiguration().set(STOCK, stockFormat);
    job.getConfiguration().setInt(MAPS, maps);
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    conf.set(MRJobConfig.NUM_MAPS, conf.get(MAPS));
    return stock(conf).getSplits(job);
  }

  @Override
  public RecordReader<Object, Object> createRecordReader(InputSplit split, TaskAttemptContext task)
      throws IOException, InterruptedException {
    return stock(task.getConfiguration()).createRecordReader(split, task);
  }

  @SuppressWarnings("unchecked")
  private static InputFormat<Object, Object> stock(Configuration conf) {
    return (InputFormat<Object, Object>)
        ReflectionUtils.newInstance(conf.getClass(STOCK, null), conf);
  }
}
