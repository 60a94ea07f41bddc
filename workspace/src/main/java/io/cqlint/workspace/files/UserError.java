package io.cqlint.workspace.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** cqlint cannot do its job, for a reason that one line tells the user. */
public final class UserError extends RuntimeException {
    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }

    /** "cannot read x: permission denied". */
    public static UserError of(String action, Object path, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "no such file or folder"
                : cause instanceof AccessDeniedException
                        ? "permission denied"
                        : cause instanceof FileSystemException detailed && detailed.getReason() != null
                                ? detailed.getReason()
                                : cause.getMessage();
        return new UserError("cannot " + action + " " + path + ": " + reason, cause);
    }

    public String line() {
        return String.valueOf(getMessage());
    }
}
