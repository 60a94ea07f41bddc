package io.cqlint.audit.html;

import io.cqlint.audit.Audit;
import io.cqlint.report.Version;
import io.cqlint.workspace.files.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The audit as one HTML file that needs nothing else. It is complete without its script, which only filters. */
public record AuditHtml(Audit audit, Path workingDirectory) implements AtomicFile.Content {
    @Override
    public void writeTo(OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        try {
            write(new Html(out), resource("audit.css"), resource("audit.js"));
        } catch (UncheckedIOException e) {
            throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
        }
        out.flush();
    }

    private void write(Html html, String style, String script) {
        html.markup("<!DOCTYPE html>\n").open("html", "lang", "en").open("head").empty("meta", "charset", "utf-8");
        html.empty(
                "meta",
                "http-equiv",
                "Content-Security-Policy",
                "content",
                "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script)
                        + "; img-src data:; base-uri 'none'; form-action 'none'");
        html.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        // Without an icon of its own, a page that is served makes the browser fetch one.
        html.empty("link", "rel", "icon", "href", "data:,");
        html.element("title", "Schema audit: " + audit.subject())
                .open("style")
                .markup(style)
                .close()
                .close()
                .open("body");
        header(html);
        Page page = new Page(audit, workingDirectory, html);
        html.open("main");
        new SummarySection(page).write();
        new FindingsSection(page).write();
        new SizesSection(page).write();
        new DiagramSection(page).write();
        new TablesSection(page).write();
        new UncheckedSection(page).write();
        html.close()
                .element(
                        "footer",
                        "Made by cqlint " + Version.number()
                                + ". Sizes are before compression; 1 MB is 1,000,000 bytes.");
        html.open("script").markup(script).close().close().close().markup("\n");
    }

    private void header(Html html) {
        html.open("header")
                .element("p", "Cassandra schema audit", "class", "kicker")
                .element("h1", audit.subject());
        html.element("p", audit.settings().today() + ", " + audit.circumstances())
                .close();
        html.open("nav", "aria-label", "Sections");
        for (String section : List.of("Summary", "Findings", "Partitions", "Diagram", "Tables", "Unchecked")) {
            html.element("a", section, "href", "#" + section.toLowerCase(Locale.ROOT));
        }
        html.close();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(AuditHtml.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String hash(String content) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(content.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
