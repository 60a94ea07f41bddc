package io.cqlint.audit.html;

import io.cqlint.analysis.coverage.Gap;
import java.util.List;

/** The statements that were not checked in full, so that the reader knows what the findings do not cover. */
final class UncheckedSection {
    private static final int SHOWN = 10;

    private final Page page;
    private final Html html;

    UncheckedSection(Page page) {
        this.page = page;
        html = page.html;
    }

    void write() {
        List<Gap> gaps = page.audit.report().coverage().gaps();
        page.section(
                "unchecked",
                "Not checked",
                gaps.isEmpty()
                        ? "Every statement that was found was checked in full."
                        : "A fault in these would not be among the findings.");
        if (!gaps.isEmpty()) {
            page.lists.open("unchecked", SHOWN, "statements");
            html.open("div", "class", "controls");
            page.lists.search("Find a file or reason");
            html.close();
            for (int i = 0; i < gaps.size(); i++) {
                gap(gaps.get(i), Lists.item(i, SHOWN));
            }
            page.lists.close();
        }
        html.close();
    }

    private void gap(Gap gap, String classes) {
        boolean isFile = gap.extent() == Gap.Extent.FILE;
        html.markup("\n").open("div", "class", classes + " gap").open("p");
        html.open("span", "class", "name")
                .breakable(
                        isFile ? gap.location().file().path() : gap.location().toString())
                .close();
        html.text(gap.extent() == Gap.Extent.PART ? " is checked in part: " : " is not checked: ")
                .prose(gap.reason())
                .close();
        if (!isFile) {
            Excerpt.write(gap.location(), html);
        }
        html.close();
    }
}
