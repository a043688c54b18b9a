package io.pleat.hadoop;

import io.pleat.internal.lines.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * Hadoop's text input, which also splits the {@code .gz} files that Pleat wrote, and BGZF.
 *
 * <p>The lines are those of {@link TextInputFormat}. Their keys rise through such a file, but are
 * offsets in the text only in its first split. The class is final, because another record reader
 * could not read its splits.
 */
public final class PleatTextInputFormat extends TextInputFormat {
  /** Hadoop calls this. */
  public PleatTextInputFormat() {}

  /** Is not told the file's size, so {@link #getSplits} decides, for the files that were cut. */
  @Override
  protected boolean isSplitable(JobContext context, Path file) {
    return true;
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Predicate<Path> splittable = TextInput.splittableFiles(job.getConfiguration());
    List<InputSplit> splits = new ArrayList<>();
    for (InputSplit next : super.getSplits(job)) {
      FileSplit split = (FileSplit) next;
      if (split.getStart() > 0 && !splittable.test(split.getPath())) {
        String[] hosts = ((FileSplit) splits.remove(splits.size() - 1)).getLocations();
        split = makeSplit(split.getPath(), 0, split.getStart() + split.getLength(), hosts);
      }
      splits.add(split);
    }
    return splits;
  }

  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new LineRecordReader(TextInput.delimiterOf(context.getConfiguration())) {
      @Override
      public void initialize(InputSplit part, TaskAttemptContext task) throws IOException {
        super.initialize(
            part,
            new TaskAttemptContextImpl(
                TextInput.confForReader(task.getConfiguration()), task.getTaskAttemptID()));
      }
    };
  }
}
