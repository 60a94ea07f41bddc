package io.cqlint.rules;

/**
 * A rule's name and manual page. The examples are whole scripts, and tests run them: {@code bad} must fire the rule,
 * and {@code good} must neither fire it nor be refused. In them, {@code -- file: NAME} starts another file and
 * {@code -- target: ID} sets the target.
 *
 * @param level the most severe level that it reports at
 * @param summary one sentence
 * @param explanation Markdown: why it matters, and what to do
 */
public record RuleInfo(
        String id, Category category, Level level, String summary, String explanation, String bad, String good) {}
