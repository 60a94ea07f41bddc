package io.cqlint.analysis.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * How much of a project's CQL was judged.
 *
 * @param checkedQueries those that were checked in full
 * @param checkedOthers likewise, of DDL and the other statements
 */
public record Coverage(int checkedQueries, int checkedOthers, List<Gap> gaps) {
    public static final Coverage NONE = new Coverage(0, 0, List.of());

    /** The statements of one kind. */
    public record Counts(int checked, int partly, int unchecked) {
        public int total() {
            return checked + partly + unchecked;
        }
    }

    public Counts queries() {
        return counts(true, checkedQueries);
    }

    public Counts others() {
        return counts(false, checkedOthers);
    }

    public int checked() {
        return checkedQueries + checkedOthers;
    }

    /** The share of queries that were checked in full, from 0 to 100. With no query, nothing was looked at, and it is 0. */
    public double percent() {
        int total = queries().total();
        return total == 0 ? 0 : 100.0 * checkedQueries / total;
    }

    public boolean missesMostQueries() {
        return 2 * checkedQueries < queries().total();
    }

    public List<Gap> partlyChecked() {
        return gaps.stream().filter(gap -> gap.extent() == Gap.Extent.PART).toList();
    }

    public List<Gap> unchecked() {
        return gaps.stream().filter(gap -> gap.extent() != Gap.Extent.PART).toList();
    }

    /** The languages and frameworks that show signs of Cassandra and were not read. */
    public List<String> unread() {
        Set<String> names = new TreeSet<>();
        for (Gap gap : gaps) {
            if (gap.unread() != null) {
                names.add(gap.unread());
            }
        }
        return new ArrayList<>(names);
    }

    public Coverage plus(Coverage other) {
        List<Gap> all = new ArrayList<>(gaps);
        all.addAll(other.gaps);
        return new Coverage(checkedQueries + other.checkedQueries, checkedOthers + other.checkedOthers, all);
    }

    private Counts counts(boolean queries, int checked) {
        int partly = 0;
        int unchecked = 0;
        for (Gap gap : gaps) {
            if (gap.isQuery() == queries && gap.extent() == Gap.Extent.PART) {
                partly++;
            } else if (gap.isQuery() == queries) {
                unchecked++;
            }
        }
        return new Counts(checked, partly, unchecked);
    }
}
