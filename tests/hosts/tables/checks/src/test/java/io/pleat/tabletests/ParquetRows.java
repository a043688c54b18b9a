package io.pleat.tabletests;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Type;

/** Writes sample rows as Parquet, and reads any Parquet file, with what Parquet 1.13 has. */
final class ParquetRows {
  /** The last three give pages that are all null, pages of empty strings, and empty lists. */
  private static final MessageType SCHEMA =
      MessageTypeParser.parseMessageType(
          "message row { required int64 id; required binary city (STRING); required double price;"
              + " optional double never; optional binary sometimes (STRING); repeated int32 tags; }");

  private static final List<Group> ROWS =
      IntStream.range(0, 6000).mapToObj(ParquetRows::row).collect(toList());
  static final List<String> EXPECTED = ROWS.stream().map(ParquetRows::textOf).collect(toList());

  private ParquetRows() {}

  static Path write(
      Path folder, CompressionCodecName codec, UnaryOperator<ExampleParquetWriter.Builder> options)
      throws IOException {
    Path file = Files.createTempDirectory(folder, codec + "-").resolve("rows.parquet");
    ExampleParquetWriter.Builder builder =
        ExampleParquetWriter.builder(HadoopOutputFile.fromPath(Hadoop.path(file), Hadoop.CONF))
            .withConf(new Configuration(Hadoop.CONF))
            .withType(SCHEMA)
            .withCompressionCodec(codec)
            .withDictionaryEncoding("sometimes", false)
            .withRowGroupSize(60_000L)
            .withPageRowCountLimit(500);
    try (ParquetWriter<Group> writer = options.apply(builder).build()) {
      for (Group row : ROWS) {
        writer.write(row);
      }
    }
    return file;
  }

  /** A gzip file with one bit flipped in its first page, and no checksum of Hadoop's to tell. */
  static Path writeDamaged(Path folder) throws IOException {
    byte[] bytes = Files.readAllBytes(write(folder, CompressionCodecName.GZIP, it -> it));
    bytes[200] ^= 4;
    return Files.write(folder.resolve("damaged.parquet"), bytes);
  }

  private static Group row(int id) {
    Random random = new Random(id * 7919L);
    Group row = new SimpleGroup(SCHEMA);
    row.append("id", (long) id)
        .append("city", "city of number " + id % 900)
        .append("price", random.nextDouble());
    if (id >= 2000) {
      row.append("sometimes", id < 4000 ? "" : "note " + random.nextInt(1000));
    }
    for (int tag = 0; id >= 1500 && tag < id % 3; tag++) {
      row.append("tags", random.nextInt(50));
    }
    return row;
  }

  static List<String> of(Path file, ParquetReadOptions.Builder options) throws IOException {
    List<String> rows = new ArrayList<>();
    try (ParquetFileReader reader =
        ParquetFileReader.open(
            HadoopInputFile.fromPath(Hadoop.path(file), Hadoop.CONF), options.build())) {
      MessageType schema = reader.getFileMetaData().getSchema();
      for (PageReadStore pages = reader.readNextRowGroup();
          pages != null;
          pages = reader.readNextRowGroup()) {
        RecordReader<Group> records =
            new ColumnIOFactory()
                .getColumnIO(schema)
                .getRecordReader(pages, new GroupRecordConverter(schema));
        for (long row = 0; row < pages.getRowCount(); row++) {
          rows.add(textOf(records.read()));
        }
      }
    }
    return rows;
  }

  /** Group's own toString would decode binary values as UTF-8, and so hide differences. */
  private static String textOf(Group group) {
    StringBuilder text = new StringBuilder("{");
    for (int field = 0; field < group.getType().getFieldCount(); field++) {
      Type type = group.getType().getType(field);
      for (int index = 0; index < group.getFieldRepetitionCount(field); index++) {
        text.append(type.getName()).append('=').append(valueOf(group, field, index)).append(' ');
      }
    }
    return text.append('}').toString();
  }

  private static String valueOf(Group group, int field, int index) {
    Type type = group.getType().getType(field);
    if (!type.isPrimitive()) {
      return textOf(group.getGroup(field, index));
    }
    switch (type.asPrimitiveType().getPrimitiveTypeName()) {
      case BINARY:
      case FIXED_LEN_BYTE_ARRAY:
        return Arrays.toString(group.getBinary(field, index).getBytes());
      default:
        return group.getValueToString(field, index);
    }
  }
}
