package io.pleat.fuzz;

import static java.util.stream.Collectors.toList;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.DelegatingPositionOutputStream;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.PrimitiveType;

/** A column of one type and codec, whose pages are all of a file. Its footer lies elsewhere. */
final class ParquetChunk {
  static final String NAME = "c";
  static final int ROWS = 60;

  /** Required and optional, of every physical type, with each codec that the scan calls itself. */
  static final List<ParquetChunk> ALL =
      Stream.of(
              "required int32 c; UNCOMPRESSED",
              "optional int32 c; UNCOMPRESSED",
              "optional int64 c; UNCOMPRESSED",
              "required float c; UNCOMPRESSED",
              "optional double c; UNCOMPRESSED",
              "optional boolean c; UNCOMPRESSED",
              "required binary c; UNCOMPRESSED",
              "optional binary c; UNCOMPRESSED",
              "optional fixed_len_byte_array(12) c; UNCOMPRESSED",
              "optional int96 c; UNCOMPRESSED",
              "optional int64 c; SNAPPY",
              "optional binary c; LZ4_RAW",
              "optional int32 c; GZIP")
          .map(ParquetChunk::new)
          .collect(toList());

  final MessageType schema;
  final PrimitiveType type;
  private final CompressionCodecName codec;

  ParquetChunk(String description) {
    String[] fieldAndCodec = description.split("; ", 2);
    schema = MessageTypeParser.parseMessageType("message t {" + fieldAndCodec[0] + ";}");
    type = schema.getType(NAME).asPrimitiveType();
    codec = CompressionCodecName.valueOf(fieldAndCodec[1]);
  }

  ParquetMetadata footerFor(byte[] pages) {
    BlockMetaData group = new BlockMetaData();
    group.setRowCount(ROWS);
    group.addColumn(
        ColumnChunkMetaData.get(
            ColumnPath.get(NAME),
            type,
            codec,
            null,
            Set.of(),
            Statistics.getBuilderForReading(type).build(),
            0,
            0,
            ROWS,
            pages.length,
            pages.length));
    return new ParquetMetadata(
        new FileMetaData(schema, Map.of(), "parquet-mr version 1.15.0 (build 0)"),
        new ArrayList<>(List.of(group)));
  }

  /** The pages that parquet-java writes with these options. */
  byte[] write(UnaryOperator<ExampleParquetWriter.Builder> options) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Random random = new Random(ROWS);
    try (ParquetWriter<Group> writer =
        options
            .apply(ExampleParquetWriter.builder(outputTo(file)))
            .withConf(new Configuration(false))
            .withType(schema)
            .withCompressionCodec(codec)
            .withPageWriteChecksumEnabled(codec == CompressionCodecName.GZIP)
            .withPageRowCountLimit(ROWS / 2)
            .withMinRowCountForPageSizeCheck(1)
            .build()) {
      for (int row = 0; row < ROWS; row++) {
        Group group = new SimpleGroup(schema);
        if (type.isRepetition(PrimitiveType.Repetition.REQUIRED) || row < 30 || row % 7 > 1) {
          add(group, random.nextInt(5) - 1);
        }
        writer.write(group);
      }
    }
    byte[] bytes = file.toByteArray();
    try (ParquetFileReader reader = ParquetFileReader.open(fileOf(bytes))) {
      ColumnChunkMetaData chunk = reader.getRowGroups().get(0).getColumns().get(0);
      int start = (int) chunk.getStartingPos();
      return Arrays.copyOfRange(bytes, start, start + (int) chunk.getTotalSize());
    }
  }

  private void add(Group group, int value) {
    switch (type.getPrimitiveTypeName()) {
      case INT32:
        group.add(0, 1000 * value);
        break;
      case INT64:
        group.add(0, (long) value << 35);
        break;
      case FLOAT:
        group.add(0, value / 2f);
        break;
      case DOUBLE:
        group.add(0, value / 2.0);
        break;
      case BOOLEAN:
        group.add(0, value > 0);
        break;
      case BINARY:
        group.add(0, "ab".repeat(value + 1));
        break;
      default:
        group.add(0, Binary.fromString("twelve byte" + (value + 1)));
    }
  }

  static InputFile fileOf(byte[] bytes) {
    return new InputFile() {
      @Override
      public long getLength() {
        return bytes.length;
      }

      @Override
      public SeekableInputStream newStream() {
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        return new DelegatingSeekableInputStream(in) {
          @Override
          public long getPos() {
            return bytes.length - (long) in.available();
          }

          @Override
          public void seek(long position) {
            in.reset();
            in.skip(position);
          }
        };
      }
    };
  }

  private static OutputFile outputTo(ByteArrayOutputStream file) {
    return new OutputFile() {
      @Override
      public PositionOutputStream create(long blockSizeHint) {
        return new DelegatingPositionOutputStream(file) {
          @Override
          public long getPos() {
            return file.size();
          }
        };
      }

      @Override
      public PositionOutputStream createOrOverwrite(long blockSizeHint) {
        return create(blockSizeHint);
      }

      @Override
      public boolean supportsBlockSize() {
        return false;
      }

      @Override
      public long defaultBlockSize() {
        return 0;
      }
    };
  }
}
