package io.pleat.hosttests.hadoop;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.hadoop.PleatGzipCodec;
import io.pleat.hadoop.PleatTextInputFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** A {@code .gz} file whose splits are read by Pleat's input formats. */
final class SplitFile {
  static final String DELIMITER = "textinputformat.record.delimiter";

  private final Path path;
  private final int length;
  private final JobConf conf;
  private long lastKey;

  SplitFile(java.nio.file.Path folder, byte[] content, Configuration settings) throws IOException {
    path = new Path(Files.write(folder.resolve("split.gz"), content).toUri());
    length = content.length;
    conf = new JobConf(settings);
    conf.set("io.compression.codecs", PleatGzipCodec.class.getName());
    // Quicker than the usual one, but MapReduce must not find it in the cache.
    conf.set("fs.file.impl", RawLocalFileSystem.class.getName());
    conf.setBoolean("fs.file.impl.disable.cache", true);
  }

  static List<String> joined(List<List<String>> splits) {
    return splits.stream().flatMap(List::stream).collect(toList());
  }

  List<List<String>> readInTwoAt(int position) throws IOException {
    return List.of(read(0, position), read(position, length));
  }

  /** Reads with the formats of both of Hadoop's APIs, which must agree. */
  List<List<String>> readInSplitsOf(int size) throws IOException {
    List<List<String>> splits = new ArrayList<>();
    for (int start = 0; start < length; start += size) {
      int end = Math.min(length, start + size);
      List<String> lines = read(start, end);
      var format = new io.pleat.hadoop.mapred.PleatTextInputFormat();
      assertThat(readWithOldApi(format, conf, start, end)).isEqualTo(lines);
      splits.add(lines);
    }
    return splits;
  }

  List<String> read(int start, int end) throws IOException {
    List<String> lines = new ArrayList<>();
    TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
    FileSplit split = new FileSplit(path, start, end - start, null);
    lastKey = start == 0 ? -1 : lastKey;
    try (var reader = new PleatTextInputFormat().createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        assertThat(reader.getCurrentKey().get()).as("keys rise").isGreaterThan(lastKey);
        lastKey = reader.getCurrentKey().get();
        lines.add(reader.getCurrentValue().toString());
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    return lines;
  }

  List<String> readWithStockFormat() throws IOException {
    JobConf stock = new JobConf(conf);
    stock.unset("io.compression.codecs");
    return readWithOldApi(new TextInputFormat(), stock, 0, length);
  }

  private List<String> readWithOldApi(TextInputFormat format, JobConf job, int start, int end)
      throws IOException {
    List<String> lines = new ArrayList<>();
    var split = new org.apache.hadoop.mapred.FileSplit(path, start, end - start, new String[0]);
    try (var reader = format.getRecordReader(split, job, Reporter.NULL)) {
      Text line = new Text();
      while (reader.next(new LongWritable(), line)) {
        lines.add(line.toString());
      }
    }
    return lines;
  }
}
