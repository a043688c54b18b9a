package io.pleat.benchmarks.jobs.mapreduce;

import java.io.IOException;
import java.util.Random;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.examples.RandomTextWriter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs the mapper of Hadoop's RandomTextWriter with a seed, so that every codec gets one text. */
final class SeededTextMapper extends Mapper<Text, Text, Text, Text> {
  @Override
  @SuppressWarnings("unchecked")
  public void run(Context context) throws IOException, InterruptedException {
    Mapper<Text, Text, Text, Text> stock;
    try {
      Class<?> type = Class.forName(RandomTextWriter.class.getName() + "$RandomTextMapper");
      stock = (Mapper<Text, Text, Text, Text>) ReflectionUtils.newInstance(type, null);
      Random random = (Random) FieldUtils.readField(stock, "random", true);
      random.setSeed(context.getTaskAttemptID().getTaskID().getId());
    } catch (ReflectiveOperationException e) {
      throw new IOException("This RandomTextWriter cannot be seeded", e);
    }
    stock.run(context);
  }
}
