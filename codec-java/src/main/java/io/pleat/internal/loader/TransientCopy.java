package io.pleat.internal.loader;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Loads a library from a file that exists only meanwhile.
 *
 * <p>A process that is killed in that time leaves its file, and the next one removes it. To tell
 * such a file from one in use, also across containers, {@code libpleat-N.so} has a {@code
 * libpleat-N.lock} beside it, which its process keeps locked. The library cannot carry the lock
 * itself: the JVM opens and closes it, and closing any descriptor of a file drops a process's lock.
 */
final class TransientCopy {
  private static final String PREFIX = "libpleat-";
  private static final String LIBRARY = ".so";
  private static final String LOCK = ".lock";

  private static final FileAttribute<?> OWNER_ONLY =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));

  private TransientCopy() {}

  /**
   * Copies the library into the folder, loads it and deletes it. An interrupt does not stop this.
   *
   * @throws IOException if the folder will not do; its message says why
   * @throws LinkageError if the system refuses the library
   */
  static void load(InputStream library, Path folder) throws IOException {
    // File locks do not part the threads of one process. Every class loader has this same string.
    synchronized ("io.pleat.libpleat.lock".intern()) {
      removeLeftovers(folder);
      try {
        while (!tryUnderNewName(library, folder)) {
          // Another process had the name, or took its lock file for a leftover.
        }
      } catch (NoSuchFileException e) {
        throw new IOException("the folder does not exist", e);
      } catch (AccessDeniedException e) {
        throw new IOException("this user may not write there", e);
      }
    }
  }

  // Files.createTempFile would first seed a SecureRandom, which takes longer than all the rest.
  // The name need not be secret, since a file that is already there is never used.
  private static boolean tryUnderNewName(InputStream library, Path folder) throws IOException {
    String name = PREFIX.concat(Long.toHexString(ThreadLocalRandom.current().nextLong()));
    Path lockFile = folder.resolve(name.concat(LOCK));
    try (FileChannel lock = FileChannel.open(lockFile, Set.of(CREATE_NEW, WRITE), OWNER_ONLY)) {
      try {
        if (isTaken(lock)) {
          return false;
        }
        loadAs(library, Files.createFile(folder.resolve(name.concat(LIBRARY)), OWNER_ONLY));
        return true;
      } finally {
        lockFile.toFile().delete();
      }
    } catch (FileAlreadyExistsException e) {
      return false;
    }
  }

  private static boolean isTaken(FileChannel lock) {
    try {
      return lock.tryLock() == null;
    } catch (IOException e) {
      // This file system has no locks, so nobody can take the file for a leftover either.
      return false;
    }
  }

  private static void loadAs(InputStream library, Path copy) throws IOException {
    try {
      try (OutputStream out = new FileOutputStream(copy.toFile())) {
        library.transferTo(out);
      }
      System.load(copy.toString());
    } catch (UnsatisfiedLinkError e) {
      if (!Files.isExecutable(copy)) {
        throw new IOException("the folder is mounted noexec", e);
      }
      throw e;
    } finally {
      copy.toFile().delete();
    }
  }

  private static void removeLeftovers(Path folder) {
    String[] names = folder.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      if (name.startsWith(PREFIX) && name.endsWith(LOCK)) {
        removeIfLeftOver(folder, name);
      }
    }
  }

  private static void removeIfLeftOver(Path folder, String lockName) {
    Path lockFile = folder.resolve(lockName);
    String stem = lockName.substring(0, lockName.length() - LOCK.length());
    // To open a named pipe only for writing would wait for a reader.
    try (FileChannel lock = FileChannel.open(lockFile, READ, WRITE, NOFOLLOW_LINKS)) {
      if (lock.tryLock() != null) {
        new File(folder.toFile(), stem.concat(LIBRARY)).delete();
        lockFile.toFile().delete();
      }
    } catch (IOException e) {
      // It is another user's, or has just been removed.
    }
  }
}
