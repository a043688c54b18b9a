package io.pleat.hosttests.hadoop;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Local files under the scheme {@code forward}, whose streams refuse to seek, as FTP's do. */
public final class ForwardOnlyFileSystem extends RawLocalFileSystem {
  static final String KEY = "fs.forward.impl";

  static String uriOf(java.nio.file.Path file) {
    return "forward://" + file.toAbsolutePath();
  }

  @Override
  public URI getUri() {
    return URI.create("forward:///");
  }

  /** The usual status looks up its owner by a URI, which must then be a local one. */
  @Override
  public FileStatus getFileStatus(Path file) throws IOException {
    FileStatus local = super.getFileStatus(file);
    return new FileStatus(
        local.getLen(), local.isDirectory(), 1, local.getBlockSize(), 0, local.getPath());
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    return new FSDataInputStream(new Stream(Files.newInputStream(pathToFile(file).toPath())));
  }

  private static final class Stream extends FSInputStream {
    private final InputStream in;
    private long position;

    Stream(InputStream in) {
      this.in = in;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = in.read(bytes, offset, length);
      position += Math.max(0, count);
      return count;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public void seek(long target) throws IOException {
      throw new IOException("Seek not supported");
    }

    @Override
    public boolean seekToNewSource(long target) {
      return false;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
