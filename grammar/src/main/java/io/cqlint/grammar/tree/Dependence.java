package io.cqlint.grammar.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What the checks of one statement learnt from one of its values. Any value that tells them the same gets the same verdict. */
public final class Dependence {
    private record Answer(Predicate<String> question, boolean answer) {}

    private final String text;
    private final List<Answer> answers = new ArrayList<>(2);
    private boolean wasRead;

    public Dependence(String text) {
        this.text = text;
    }

    void onAllOfIt() {
        wasRead = true;
    }

    void on(Predicate<String> question, boolean answer) {
        answers.add(new Answer(question, answer));
    }

    public boolean allows(String other) {
        if (wasRead) {
            return other.equals(text);
        }
        for (int i = 0; i < answers.size(); i++) {
            if (answers.get(i).question.test(other) != answers.get(i).answer) {
                return false;
            }
        }
        return true;
    }
}
