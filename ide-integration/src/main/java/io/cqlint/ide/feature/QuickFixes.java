package io.cqlint.ide.feature;

import io.cqlint.analysis.source.Location;
import io.cqlint.ide.text.Ranges;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Fix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.jspecify.annotations.Nullable;

/** The code actions for the findings in a range: their fixes, then the comments that ignore them. */
public final class QuickFixes {
    /** Selecting a whole file asks for every finding in it, and no menu has room for those. */
    private static final int MAX_FINDINGS = 20;

    private QuickFixes() {}

    public static List<CodeAction> in(View view, Range range) {
        Location asked = Ranges.location(view.file(), range);
        List<Finding> findings = view.findings().get().stream()
                .filter(finding -> finding.location().start() <= asked.end()
                        && asked.start() <= finding.location().end())
                .limit(MAX_FINDINGS)
                .toList();
        List<CodeAction> actions = new ArrayList<>();
        for (Finding finding : findings) {
            add(actions, finding.fix(), finding, view.links());
        }
        for (Finding finding : findings) {
            add(actions, IgnoreComment.of(finding, view), finding, view.links());
        }
        return actions;
    }

    private static void add(List<CodeAction> actions, @Nullable Fix fix, Finding finding, Links links) {
        if (fix == null) {
            return;
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Fix.Replacement replacement : fix.replacements()) {
            edits.computeIfAbsent(
                            Objects.requireNonNull(
                                    links.uriOf(replacement.location().file())),
                            uri -> new ArrayList<>())
                    .add(new TextEdit(Ranges.of(replacement.location()), replacement.text()));
        }
        WorkspaceEdit edit = new WorkspaceEdit(edits);
        if (actions.stream().noneMatch(action -> action.getEdit().equals(edit))) {
            CodeAction action = new CodeAction(fix.title());
            action.setKind(CodeActionKind.QuickFix);
            action.setDiagnostics(List.of(Diagnostics.of(finding, links)));
            // Editors apply a preferred action without showing the menu.
            action.setIsPreferred(fix.safe());
            action.setEdit(edit);
            actions.add(action);
        }
    }
}
