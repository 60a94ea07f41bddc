package io.cqlint.audit.html;

import io.cqlint.report.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** Writes HTML. Tags and attribute names are ours; every text and attribute value is escaped. */
final class Html {
    /** After the marks that separate a name's words, and inside a word too long for a narrow screen. */
    private static final Pattern BREAK =
            Pattern.compile("(?<=[._/<])(?![._/<])|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\G\\w{20})(?=\\w{4})");

    private final Writer out;
    private final Deque<String> open = new ArrayDeque<>();

    Html(Writer out) {
        this.out = out;
    }

    /** @param attributes names and values in turn */
    Html open(String tag, String... attributes) {
        open.push(tag);
        return empty(tag, attributes);
    }

    /** An element that has no end tag. */
    Html empty(String tag, String... attributes) {
        markup("<" + tag);
        for (int i = 0; i < attributes.length; i += 2) {
            markup(" " + attributes[i] + "=\"").text(attributes[i + 1]).markup("\"");
        }
        return markup(">");
    }

    Html close() {
        return markup("</" + open.pop() + ">");
    }

    Html element(String tag, String text, String... attributes) {
        return open(tag, attributes).text(text).close();
    }

    Html text(String text) {
        return markup(Printable.line(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
    }

    /** A name, type or path, which may wrap between its words. */
    Html breakable(String name) {
        String[] parts = BREAK.split(name, -1);
        for (int i = 0; i < parts.length; i++) {
            markup(i == 0 ? "" : "<wbr>").text(parts[i]);
        }
        return this;
    }

    /** A message, in which backticks mark code. */
    Html prose(String text) {
        String[] parts = text.split("`", -1);
        if (parts.length % 2 == 0) {
            return text(text);
        }
        for (int i = 0; i < parts.length; i++) {
            if (i % 2 == 0) {
                text(parts[i]);
            } else {
                element("code", parts[i]);
            }
        }
        return this;
    }

    /** Only for cqlint's own text. */
    Html markup(String html) {
        try {
            out.write(html);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
