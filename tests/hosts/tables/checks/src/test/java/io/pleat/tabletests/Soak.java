package io.pleat.tabletests;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A program that uses every format in waves of new threads, and fails if its memory grows. */
final class Soak {
  private static final int WEIGHINGS_IN_A_QUARTER = 5;
  private static final int MOST_THREADS = 8;
  private static final int TRIPS_OF_A_THREAD = 10;
  private static final int LONGEST_STREAM = 2 << 20;

  private final Random random = new Random(1);
  private final CarelessUse use = new CarelessUse();
  private final List<byte[]> samples =
      List.of(
          Samples.rows(LONGEST_STREAM),
          Samples.text(LONGEST_STREAM),
          Samples.noise(LONGEST_STREAM));

  private Soak() {}

  /** Takes the number of waves between two weighings. The first quarter of the run warms up. */
  public static void main(String[] args) throws Exception {
    Soak soak = new Soak();
    List<PeakMemory> quarters = new ArrayList<>();
    while (quarters.size() < 4) {
      quarters.add(soak.quarter(Integer.parseInt(args[0])));
    }
    System.out.println("The quarters of the soak: " + quarters);
    quarters.get(3).assertLevelWith(quarters.get(1), "the last quarter, beside the second");
  }

  private PeakMemory quarter(int waves)
      throws IOException, InterruptedException, ExecutionException {
    PeakMemory peak = new PeakMemory();
    for (int wave = 1; wave <= WEIGHINGS_IN_A_QUARTER * waves; wave++) {
      wave();
      if (wave % waves == 0) {
        peak.weigh();
      }
    }
    return peak;
  }

  private void wave() throws InterruptedException, ExecutionException {
    List<FutureTask<Void>> tasks = new ArrayList<>();
    for (int left = 1 + random.nextInt(MOST_THREADS); left > 0; left--) {
      Random own = new Random(random.nextLong());
      FutureTask<Void> task = new FutureTask<>(() -> work(own));
      new Thread(task).start();
      tasks.add(task);
    }
    for (FutureTask<Void> task : tasks) {
      task.get();
    }
  }

  /** Every order of magnitude of a stream's size is as likely as the next. */
  private Void work(Random own) throws IOException {
    for (int trip = 0; trip < TRIPS_OF_A_THREAD; trip++) {
      byte[] sample = samples.get(own.nextInt(samples.size()));
      use.roundTrip(Arrays.copyOf(sample, 1 + own.nextInt(sample.length >> own.nextInt(10))), own);
    }
    return null;
  }
}
