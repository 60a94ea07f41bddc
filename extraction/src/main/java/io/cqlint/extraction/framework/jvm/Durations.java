package io.cqlint.extraction.framework.jvm;

import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Text;
import java.util.List;
import java.util.Map;

/** Times to live, as Java code writes them. */
public final class Durations {
    private static final Map<String, Long> SECONDS =
            Map.of("ofSeconds", 1L, "ofMinutes", 60L, "ofHours", 3600L, "ofDays", 86_400L);

    private Durations() {}

    /** The seconds of a number or of a {@code Duration}; not a number if only a run would tell. */
    public static Text seconds(Node expression, JvmCode jvm) {
        List<Invocation> chain = Invocation.chain(expression, jvm.code().names());
        Long unit = chain.size() == 1 && chain.get(0).arguments().size() == 1
                ? SECONDS.get(chain.get(0).name())
                : null;
        if (unit == null) {
            return jvm.text(expression);
        }
        Text count = jvm.text(chain.get(0).arguments().get(0));
        return count.string().matches("\\d{1,12}")
                ? Text.derived(Long.toString(unit * Long.parseLong(count.string())), expression.location())
                : count;
    }
}
