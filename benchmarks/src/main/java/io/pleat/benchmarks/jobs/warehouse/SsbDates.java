package io.pleat.benchmarks.jobs.warehouse;

import io.pleat.benchmarks.jobs.warehouse.TextTable.Role;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.WeekFields;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The Star Schema Benchmark's calendar: 1992 to 1998 at every scale. */
final class SsbDates {
  private static final LocalDate FIRST = LocalDate.of(1992, 1, 1);

  static final int DAYS = (int) ChronoUnit.DAYS.between(FIRST, FIRST.plusYears(7));

  private static final int[] KEYS =
      IntStream.range(0, DAYS)
          .mapToObj(FIRST::plusDays)
          .mapToInt(date -> yearAndMonth(date) * 100 + date.getDayOfMonth())
          .toArray();

  private static final DateTimeFormatter IN_FULL = english("MMMM d, uuuu");
  private static final DateTimeFormatter DAY_NAME = english("EEEE");
  private static final DateTimeFormatter MONTH_NAME = english("MMMM");
  private static final DateTimeFormatter MONTH_AND_YEAR = english("MMMuuuu");

  /** No query reads the holidays or the seasons, so any plausible ones serve. */
  private static final Set<MonthDay> HOLIDAYS =
      Set.of(MonthDay.of(1, 1), MonthDay.of(7, 4), MonthDay.of(11, 11), MonthDay.of(12, 25));

  private SsbDates() {}

  static TextTable table() {
    return new TextTable(
        "ssb_date",
        "d_datekey INT, d_date STRING, d_dayofweek STRING, d_month STRING, d_year INT,"
            + " d_yearmonthnum INT, d_yearmonth STRING, d_daynuminweek INT, d_daynuminmonth INT,"
            + " d_daynuminyear INT, d_monthnuminyear INT, d_weeknuminyear INT,"
            + " d_sellingseason STRING, d_lastdayinweekfl INT, d_lastdayinmonthfl INT,"
            + " d_holidayfl INT, d_weekdayfl INT",
        Role.DIMENSION,
        scale -> DAYS,
        (scale, first, last) -> LongStream.range(first - 1, last).mapToObj(day -> line((int) day)));
  }

  /** The key, such as 19920101, of a day counted from 0. */
  static int key(int day) {
    return KEYS[day];
  }

  private static String line(int day) {
    LocalDate date = FIRST.plusDays(day);
    DayOfWeek weekday = date.getDayOfWeek();
    return TextTable.line(
        key(day),
        IN_FULL.format(date),
        DAY_NAME.format(date),
        MONTH_NAME.format(date),
        date.getYear(),
        yearAndMonth(date),
        MONTH_AND_YEAR.format(date),
        date.get(WeekFields.SUNDAY_START.dayOfWeek()),
        date.getDayOfMonth(),
        date.getDayOfYear(),
        date.getMonthValue(),
        (date.getDayOfYear() - 1) / 7 + 1,
        season(date.getMonth()),
        flag(weekday == DayOfWeek.SATURDAY),
        flag(date.getDayOfMonth() == date.lengthOfMonth()),
        flag(HOLIDAYS.contains(MonthDay.from(date))),
        flag(weekday != DayOfWeek.SATURDAY && weekday != DayOfWeek.SUNDAY));
  }

  private static int yearAndMonth(LocalDate date) {
    return date.getYear() * 100 + date.getMonthValue();
  }

  private static String season(Month month) {
    switch (month) {
      case JANUARY:
      case FEBRUARY:
      case MARCH:
        return "Winter";
      case APRIL:
        return "Spring";
      case SEPTEMBER:
      case OCTOBER:
        return "Fall";
      case NOVEMBER:
      case DECEMBER:
        return "Christmas";
      default:
        return "Summer";
    }
  }

  private static int flag(boolean isSet) {
    return isSet ? 1 : 0;
  }

  private static DateTimeFormatter english(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US);
  }
}
