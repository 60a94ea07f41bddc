package io.cqlint.workspace.fix;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Fix;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.Encoding;
import io.cqlint.workspace.files.FileText;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A file's bytes before and after its fixes. Bytes are edited, not text, so that those which do not decode are kept. */
public final class FixedFile {
    private final Document document;
    private final Path path;
    private final byte[] before;
    private byte[] after;
    private int fixes;

    FixedFile(Document document, Path path) throws IOException {
        this.document = document;
        this.path = path;
        this.before = Files.readAllBytes(path);
        this.after = before;
        if (!text().equals(document.file().text())) {
            throw changedMeanwhile();
        }
    }

    /** The file as it was checked. */
    public Document document() {
        return document;
    }

    /** With symbolic links resolved. */
    public Path path() {
        return path;
    }

    public byte[] before() {
        return before;
    }

    public byte[] after() {
        return after;
    }

    public int fixes() {
        return fixes;
    }

    String text() throws IOException {
        return FileText.decode(after).text();
    }

    /** @param compatible fixes of the current {@link #text()} that do not overlap */
    void apply(List<Fix> compatible) {
        List<Fix.Replacement> replacements = new ArrayList<>();
        compatible.forEach(fix -> replacements.addAll(fix.replacements()));
        replacements.sort(
                Comparator.comparingInt(replacement -> replacement.location().start()));
        Encoding encoding = document.encoding();
        CharsetDecoder decoder = encoding.charset().newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
        ByteBuffer unread = ByteBuffer.wrap(after).position(encoding.encode("").length);
        ByteArrayOutputStream edited = new ByteArrayOutputStream(after.length);
        int copiedBytes = 0;
        int passedChars = 0;
        for (Fix.Replacement replacement : replacements) {
            Location at = replacement.location();
            // Decoding stops when its buffer is full, which turns a count of characters into one of bytes.
            decoder.decode(unread, CharBuffer.allocate(at.start() - passedChars), true);
            edited.write(after, copiedBytes, unread.position() - copiedBytes);
            edited.writeBytes(replacement.text().getBytes(encoding.charset()));
            decoder.decode(unread, CharBuffer.allocate(at.end() - at.start()), true);
            copiedBytes = unread.position();
            passedChars = at.end();
        }
        edited.write(after, copiedBytes, after.length - copiedBytes);
        after = edited.toByteArray();
        fixes += compatible.size();
    }

    /** @throws UserError if the file cannot be written, or is no longer the one that was checked */
    public void write() {
        AtomicFile.write(path, out -> {
            out.write(after);
            // As late as can be: the draft replaces the file next.
            if (!Arrays.equals(before, Files.readAllBytes(path))) {
                throw changedMeanwhile();
            }
        });
    }

    private UserError changedMeanwhile() {
        return new UserError(document.file().path() + " changed while it was being checked, and was not fixed");
    }
}
