package io.pleat.benchmarks.jobs.mapreduce;

import io.pleat.benchmarks.jobs.Host;
import io.pleat.benchmarks.jobs.Meter;
import io.pleat.benchmarks.jobs.Outcome;
import io.pleat.benchmarks.jobs.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** A client of MapReduce that runs RandomTextWriter, Sort and TeraSort. */
public final class MapReduceHost implements Host {
  static final String WRITER = "RandomTextWriter";
  static final String SORT = "Sort";
  static final String TERASORT = "TeraSort";

  private static final double WRITER_BYTES = 1200e6;
  private static final double SORT_BYTES = 600e6;
  private static final double TERASORT_BYTES = 300e6;

  private final Setup setup;
  private final Configuration conf = new Configuration();
  private final FileSystem files;
  private final ExampleJobs jobs;
  private final Path text;
  private final Path teraRows;
  private int runs;

  /** Takes the cluster from the site files on the class path, if there are any. */
  public MapReduceHost(Setup setup) throws IOException {
    this.setup = setup;
    MapReduceClient.apply(setup, conf);
    conf.set("tmpjars", MapReduceClient.jars());
    files = setup.folder().getFileSystem(conf);
    jobs = new ExampleJobs(conf, setup.tasks());
    text = setup.own("text");
    teraRows = setup.shared("teragen");
  }

  @Override
  public void prepare(String job) throws Exception {
    if (job.equals(SORT)) {
      complete(jobs.randomTextWriter(scaled(SORT_BYTES), text));
    } else if (job.equals(TERASORT) && !files.exists(teraRows)) {
      complete(jobs.teraGen(scaled(TERASORT_BYTES), teraRows));
    }
  }

  @Override
  public Outcome run(String job) throws Exception {
    runs++;
    Path output = output();
    switch (job) {
      case WRITER:
        return complete(jobs.randomTextWriter(scaled(WRITER_BYTES), output));
      case SORT:
        return complete(jobs.sort(text, output)).plus(stored(text));
      default:
        return complete(jobs.teraSort(teraRows, output)).plus(stored(teraRows));
    }
  }

  @Override
  public Outcome inspect(String job) throws IOException {
    Path output = output();
    long[] checksums =
        Stream.of(parts(output))
            .parallel()
            .mapToLong(part -> checksum(job, part.getPath()))
            .toArray();
    Outcome outcome = stored(output).with(Meter.DIGEST, Arrays.hashCode(checksums));
    files.delete(output, true);
    return outcome;
  }

  @Override
  public void stop() throws IOException {
    files.delete(setup.folder(), true);
  }

  /**
   * Each run has its own folder. Hadoop 3.5's application master exits seconds after its job has
   * succeeded, and then deletes the unfinished files of any job that writes to the same one.
   */
  private Path output() {
    return setup.own("output-" + runs);
  }

  private long checksum(String job, Path file) {
    try (CheckedOutputStream digest =
        new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C())) {
      if (job.equals(TERASORT)) {
        try (InputStream in = files.open(file)) {
          in.transferTo(digest);
        }
      } else {
        copyRecords(file, digest);
      }
      return digest.getChecksum().getValue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void copyRecords(Path file, OutputStream to) throws IOException {
    try (SequenceFile.Reader in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
      Text key = new Text();
      Text value = new Text();
      while (in.next(key, value)) {
        to.write(key.getBytes(), 0, key.getLength());
        to.write(value.getBytes(), 0, value.getLength());
      }
    }
  }

  private static Outcome complete(Job job) throws Exception {
    if (!job.waitForCompletion(false)) {
      for (TaskCompletionEvent event : job.getTaskCompletionEvents(0, Integer.MAX_VALUE)) {
        List.of(job.getTaskDiagnostics(event.getTaskAttemptId())).forEach(System.err::println);
      }
      throw new IOException(job.getJobName() + " failed: " + job.getStatus().getFailureInfo());
    }
    Outcome outcome = MapReduceClient.outcomeOf(job.getCounters());
    return outcome.with(Meter.REMOTE_BYTES, outcome.get(Meter.SHUFFLED_BYTES));
  }

  private Outcome stored(Path folder) throws IOException {
    long size = 0;
    for (FileStatus part : parts(folder)) {
      size += part.getLen();
    }
    return Outcome.NONE.with(Meter.FILE_BYTES, size).with(Meter.REMOTE_BYTES, size);
  }

  /** In the order of their names. */
  private FileStatus[] parts(Path folder) throws IOException {
    return files.globStatus(new Path(folder, "part-*"));
  }

  private long scaled(double bytes) {
    return (long) (bytes * setup.scale());
  }
}
