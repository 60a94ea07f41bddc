package io.cqlint.workspace.extraction;

import io.cqlint.analysis.source.Location;
import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.ParsedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the directives in a host language's comments, and the statements that they are about. */
final class HostComments {
    /** A comment, and the line of code that it trails or stands above. */
    private record Directive(Location comment, int line) {}

    private final Map<ParsedFile, List<Directive>> directives = new HashMap<>();

    /** The comments inside the given expressions, or above or after a host statement that holds one. */
    List<Location> about(List<Node> places) {
        List<Location> comments = new ArrayList<>();
        for (Node place : places) {
            for (Directive directive : in(place.file())) {
                if (!isFileWide(directive.comment())
                        && isAbout(directive, place)
                        && !comments.contains(directive.comment())) {
                    comments.add(directive.comment());
                }
            }
        }
        return comments;
    }

    List<Location> all(ParsedFile file) {
        return in(file).stream().map(Directive::comment).toList();
    }

    private static boolean isFileWide(Location comment) {
        return comment.text().contains("ignore-file");
    }

    private static boolean isAbout(Directive directive, Node place) {
        Location at = place.location();
        if (at.line() <= directive.line() && directive.line() <= at.endLine()) {
            return true;
        }
        for (Node outer = place; !outer.isRoot() && !outer.is(Kind.BLOCK); outer = outer.parent()) {
            Location around = outer.location();
            if (around.line() == directive.line()
                    || (around.endLine() == directive.line()
                            && !outer.is(Kind.FUNCTION)
                            && directive.comment().start() >= outer.end())) {
                return true;
            }
        }
        return false;
    }

    private List<Directive> in(ParsedFile file) {
        return directives.computeIfAbsent(file, HostComments::read);
    }

    private static List<Directive> read(ParsedFile file) {
        List<Directive> found = new ArrayList<>();
        String text = file.text();
        for (int at = text.indexOf("cqlint:"); at >= 0; at = text.indexOf("cqlint:", at + 1)) {
            Location comment = file.commentAt(at);
            if (comment != null) {
                boolean trails = !text.substring(file.source().lineStart(comment.line()), comment.start())
                        .isBlank();
                found.add(new Directive(
                        comment, trails ? comment.line() : file.source().line(nextCode(file, comment.end()))));
                at = comment.end() - 1;
            }
        }
        return found;
    }

    private static int nextCode(ParsedFile file, int from) {
        int at = from;
        while (at < file.text().length()) {
            Location comment = Character.isWhitespace(file.text().charAt(at))
                    ? new Location(file.source(), at, at + 1)
                    : file.commentAt(at);
            if (comment == null) {
                break;
            }
            at = comment.end();
        }
        return at;
    }
}
