package io.cqlint.workspace.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** How a file spells its text, so that a fix can write it back the same way. */
public record Encoding(Charset charset, boolean byteOrderMark) {
    public static final Encoding UTF_8 = new Encoding(StandardCharsets.UTF_8, false);

    public byte[] encode(String text) {
        return (byteOrderMark ? '\uFEFF' + text : text).getBytes(charset);
    }
}
