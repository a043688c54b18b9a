package io.pleat.tabletests;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.crypto.DecryptionPropertiesFactory;
import org.apache.parquet.crypto.EncryptionPropertiesFactory;
import org.apache.parquet.crypto.FileDecryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.hadoop.api.WriteSupport.WriteContext;

/** For {@code parquet.crypto.factory.class}: encrypts every file with one key. */
public final class FixedKey implements EncryptionPropertiesFactory, DecryptionPropertiesFactory {
  private static final byte[] KEY = "sixteen byte key".getBytes(US_ASCII);

  @Override
  public FileEncryptionProperties getFileEncryptionProperties(
      Configuration conf, Path file, WriteContext context) {
    return FileEncryptionProperties.builder(KEY).build();
  }

  @Override
  public FileDecryptionProperties getFileDecryptionProperties(Configuration conf, Path file) {
    return FileDecryptionProperties.builder().withFooterKey(KEY).build();
  }
}
