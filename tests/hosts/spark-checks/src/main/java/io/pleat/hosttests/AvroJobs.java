package io.pleat.hosttests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.spark.serializer.DeserializationStream;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.serializer.SerializerInstance;
import scala.reflect.ClassTag$;

/** Spark's Kryo puts a compressed schema into each Avro record. */
final class AvroJobs {
  private AvroJobs() {}

  /** Stores a record in the input's "record" unless one is there, and reads that file. */
  static List<String> storedRecord(Run run) throws IOException {
    SerializerInstance kryo = new KryoSerializer(run.context.getConf()).newInstance();
    Path file = run.input().resolve("record");
    if (!Files.exists(file)) {
      Schema schema = SchemaBuilder.record("parcel").fields().requiredInt("depot").endRecord();
      try (SerializationStream out = kryo.serializeStream(Files.newOutputStream(file))) {
        out.writeObject(
            new GenericRecordBuilder(schema).set("depot", 17).build(), ClassTag$.MODULE$.Any());
      }
    }
    try (DeserializationStream in = kryo.deserializeStream(Files.newInputStream(file))) {
      return List.of(in.readObject(ClassTag$.MODULE$.Any()).toString());
    }
  }
}
