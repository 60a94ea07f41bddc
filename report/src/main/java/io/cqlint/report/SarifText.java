package io.cqlint.report;

import com.contrastsecurity.sarif.Message;

/** SARIF's plain text messages (section 3.11), in which braces make placeholders and {@code [text](1)} is a link. */
final class SarifText {
    private SarifText() {}

    static Message message(String text) {
        return new Message().withText(plain(text));
    }

    /** Outside a link, viewers show a backslash as it is, so brackets are escaped only if they could form a link. */
    static String plain(String text) {
        return text.contains("](") ? inLink(text) : literal(text);
    }

    static String link(String text, int locationId) {
        return "[" + inLink(text) + "](" + locationId + ")";
    }

    private static String inLink(String text) {
        return literal(text).replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
    }

    private static String literal(String text) {
        return Printable.line(text).replace("{", "{{").replace("}", "}}");
    }
}
