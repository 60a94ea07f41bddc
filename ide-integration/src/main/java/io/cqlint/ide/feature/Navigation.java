package io.cqlint.ide.feature;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.ide.text.Ranges;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** Hover and go to definition. */
public final class Navigation {
    private Navigation() {}

    public static List<Location> definition(View view, Position position) {
        Caret caret = Caret.at(view, Ranges.offset(view.file(), position));
        Symbol symbol = caret == null ? null : Symbol.at(view, caret);
        Location link = symbol == null ? null : view.links().to(symbol.definedAt());
        return link == null ? List.of() : List.of(link);
    }

    /** On a name, what it stands for; on a keyword of a query, its access path. */
    public static @Nullable Hover hover(View view, Position position, boolean markdown) {
        int offset = Ranges.offset(view.file(), position);
        Caret caret = Caret.at(view, offset);
        if (caret == null
                || caret.sketch().word().start() == caret.sketch().word().end()) {
            return null;
        }
        Symbol symbol = Symbol.at(view, caret);
        Card card = symbol != null
                ? symbol.card().get()
                : caret.sketch().mention() == null
                        ? query(
                                view.factsAt(
                                        caret.scope().script(),
                                        caret.sketch().word().start()),
                                caret)
                        : null;
        return card == null
                ? null
                : new Hover(
                        card.render(markdown),
                        Ranges.of(caret.scope().locate(caret.sketch().word())));
    }

    private static @Nullable Card query(@Nullable StatementFacts facts, Caret caret) {
        if (facts == null) {
            return null;
        }
        List<TableAccess> touched = facts.accesses().stream()
                .filter(access ->
                        access.query().span().contains(caret.sketch().word().start()))
                .toList();
        List<String> paragraphs = new ArrayList<>();
        // BEGIN BATCH and APPLY BATCH lie in no write, and stand for all of them.
        for (TableAccess access : touched.isEmpty() ? facts.accesses() : touched) {
            if (access.plan() != null) {
                paragraphs.add(Cards.accessPath(access, access.plan()));
            }
        }
        if (facts.unknownBecause() != null) {
            paragraphs.add("Not checked, because " + facts.unknownBecause() + ".");
        }
        return paragraphs.isEmpty()
                ? null
                : new Card("", paragraphs.stream().distinct().toList());
    }
}
