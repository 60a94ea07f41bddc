package io.cqlint.report;

import io.cqlint.rules.Level;

/** The colours of terminal output. */
public enum Style {
    ERROR("1;31"),
    WARNING("1;33"),
    NOTE("1;36"),
    FRAME("1;34"),
    BOLD("1");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    public static Style of(Level level) {
        return switch (level) {
            case ERROR -> ERROR;
            case WARNING -> WARNING;
            case NOTE -> NOTE;
        };
    }

    public String paint(String text, boolean colour) {
        return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
