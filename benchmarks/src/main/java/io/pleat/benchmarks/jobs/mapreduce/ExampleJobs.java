package io.pleat.benchmarks.jobs.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.RandomTextWriter;
import org.apache.hadoop.examples.RandomWriter;
import org.apache.hadoop.examples.terasort.TeraGen;
import org.apache.hadoop.examples.terasort.TeraInputFormat;
import org.apache.hadoop.examples.terasort.TeraOutputFormat;
import org.apache.hadoop.examples.terasort.TeraSort;
import org.apache.hadoop.examples.terasort.TeraSortConfigKeys;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/**
 * Jobs from the classes of Hadoop's examples. The examples' own programs would keep the counters to
 * themselves.
 */
final class ExampleJobs {
  private static final int TERA_ROW_SIZE = 100;

  /** The name under which TeraSort's partitioner looks for its sample. */
  private static final String TERA_SAMPLE = "_partition.lst";

  private final Configuration conf;
  private final int tasks;

  ExampleJobs(Configuration conf, int tasks) {
    this.conf = conf;
    this.tasks = tasks;
  }

  Job randomTextWriter(long bytes, Path output) throws IOException {
    Job job = withSequenceFiles(job("RandomTextWriter", 0, output));
    job.getConfiguration().setLong(RandomTextWriter.BYTES_PER_MAP, bytes / tasks);
    GeneratorInput.set(job, nested(RandomWriter.class, "RandomInputFormat"), tasks);
    job.setMapperClass(SeededTextMapper.class);
    return job;
  }

  Job sort(Path input, Path output) throws IOException {
    Job job = withSequenceFiles(job("Sort", tasks, output));
    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, input);
    return job;
  }

  Job teraGen(long bytes, Path output) throws IOException {
    Job job = job("TeraGen", 0, output);
    job.getConfiguration().setLong(TeraSortConfigKeys.NUM_ROWS.key(), bytes / TERA_ROW_SIZE);
    GeneratorInput.set(job, nested(TeraGen.class, "RangeInputFormat"), tasks);
    job.setMapperClass(TeraGen.SortGenMapper.class);
    job.setOutputFormatClass(TeraOutputFormat.class);
    return job;
  }

  /** By its rules, only its map output is compressed. */
  Job teraSort(Path input, Path output) throws IOException {
    Job job = job("TeraSort", tasks, output);
    job.setInputFormatClass(TeraInputFormat.class);
    job.setOutputFormatClass(TeraOutputFormat.class);
    FileInputFormat.setInputPaths(job, input);
    Path sample = new Path(output, TERA_SAMPLE);
    try {
      TeraInputFormat.writePartitionFile(job, sample);
    } catch (Throwable e) {
      throw new IOException("TeraSort could not sample " + input, e);
    }
    job.addCacheFile(URI.create(sample.toUri() + "#" + TERA_SAMPLE));
    job.getConfiguration()
        .set(MRJobConfig.PARTITIONER_CLASS_ATTR, nested(TeraSort.class, "TotalOrderPartitioner"));
    return job;
  }

  private Job job(String name, int reducers, Path output) throws IOException {
    Job job = Job.getInstance(conf, name);
    job.setJarByClass(ExampleJobs.class);
    job.setNumReduceTasks(reducers);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(job, output);
    // One map for each file, however small its codec has made it.
    FileInputFormat.setMinInputSplitSize(job, Long.MAX_VALUE);
    return job;
  }

  private static Job withSequenceFiles(Job job) {
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    SequenceFileOutputFormat.setOutputCompressionType(job, SequenceFile.CompressionType.BLOCK);
    return job;
  }

  /** Names a class that is not public. */
  private static String nested(Class<?> outer, String name) {
    return outer.getName() + "$" + name;
  }
}
