package io.pleat.hadoop.mapred;

import io.pleat.internal.lines.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;

/** {@link io.pleat.hadoop.PleatTextInputFormat} for Hadoop's older API, and so for Hive. */
public final class PleatTextInputFormat extends TextInputFormat {
  /** Hadoop calls this. */
  public PleatTextInputFormat() {}

  /** Is not told the file's size, so {@link #getSplits} decides, for the files that were cut. */
  @Override
  protected boolean isSplitable(FileSystem files, Path file) {
    return true;
  }

  @Override
  public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
    Predicate<Path> splittable = TextInput.splittableFiles(job);
    List<InputSplit> splits = new ArrayList<>();
    for (InputSplit next : super.getSplits(job, numSplits)) {
      FileSplit split = (FileSplit) next;
      if (split.getStart() > 0 && !splittable.test(split.getPath())) {
        String[] hosts = splits.remove(splits.size() - 1).getLocations();
        split = makeSplit(split.getPath(), 0, split.getStart() + split.getLength(), hosts);
      }
      splits.add(split);
    }
    return splits.toArray(new FileSplit[0]);
  }

  @Override
  public RecordReader<LongWritable, Text> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    return super.getRecordReader(split, TextInput.confForReader(job), reporter);
  }
}
