package io.cqlint.grammar.parser;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ParserPropertiesTest {
    private static final String[] DEBRIS =
            "; ( ) [ ] { } , . .. ' \" $$ /* */ -- # \n ${x} {{x}} ? : < > = - + ‘a’ 😀 BEGIN BATCH APPLY SELECT CREATE TABLE WITH 1 1.. null"
                    .split(" ");

    @Property(seed = "1", tries = 500)
    void anyTextParses(@ForAll String text) {
        Scripts.assertSound(text);
    }

    @Property(seed = "2", tries = 3000)
    void damagedStatementsParse(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> statements = ScriptParserTest.statements();
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            words.addAll(List.of((statements.get(random.nextInt(statements.size())) + " \n").split("(?<=[ (,])")));
        }
        for (int damage = random.nextInt(4); damage >= 0 && words.size() > 1; damage--) {
            int at = random.nextInt(words.size());
            if (random.nextBoolean()) {
                words.remove(at);
            } else {
                words.add(at, DEBRIS[random.nextInt(DEBRIS.length)] + " ");
            }
        }
        Scripts.assertSound(String.join("", words));
    }
}
