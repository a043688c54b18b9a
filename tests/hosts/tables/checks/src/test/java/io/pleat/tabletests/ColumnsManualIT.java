package io.pleat.tabletests;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Checkout;
import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import io.pleat.testkit.Spark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;

class ColumnsManualIT {
  @Test
  void theProgramInTheManualRunsWithTheJarsOfSpark3() throws IOException, InterruptedException {
    Path folder = Project.newRunFolder("columns-manual");
    String manual = Files.readString(Checkout.ROOT.resolve("docs/columns.md"));
    Files.writeString(
        folder.resolve("Revenue.java"), manual.split("```java\n", -1)[1].split("```", -1)[0]);
    MessageType schema =
        MessageTypeParser.parseMessageType(
            "message sales { required int32 day (DATE); required binary shop (STRING); optional double price; }");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve("sales.parquet")))
            .withType(schema)
            .build()) {
      int newYear = 20_089;
      writer.write(
          new SimpleGroup(schema)
              .append("day", newYear - 1)
              .append("shop", "Oslo")
              .append("price", 100.0));
      writer.write(
          new SimpleGroup(schema)
              .append("day", newYear)
              .append("shop", "Oslo")
              .append("price", 1.5));
      writer.write(new SimpleGroup(schema).append("day", newYear).append("shop", "Lima"));
      writer.write(
          new SimpleGroup(schema)
              .append("day", newYear)
              .append("shop", "Rome")
              .append("price", 100.0));
      writer.write(
          new SimpleGroup(schema)
              .append("day", newYear + 9)
              .append("shop", "Lima")
              .append("price", 2.0));
    }
    String classPath = Checkout.PLEAT_JAR + ":" + Spark.SPARK_3.jars();
    Command program = Java.command("-cp", classPath, "Revenue.java", "sales.parquet").in(folder);

    assertThat(program.succeed().output()).contains("3.5 from 2 sales");
  }
}
