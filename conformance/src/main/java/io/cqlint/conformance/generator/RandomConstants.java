package io.cqlint.conformance.generator;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Constants of each native type: those that it takes, then after a tilde those at or past its edges. */
final class RandomConstants {
    private static final String TABLE = """
            tinyint 0|1|-5|127|-128|007 ~ 128|-129|1.0|1e1|'1'|0x01|''|NaN|-0
            smallint 0|12|-300|32767|-32768 ~ 32768|-32769|2.5|'12'|true
            int 0|1|2|42|-7|2147483647|-2147483648 ~ 2147483648|-2147483649|1.|1e3|'42'|''|0x00000001|1d|Infinity|+1
            bigint 0|3|-1|9000000000|9223372036854775807 ~ 9223372036854775808|-9223372036854775809|3.0|'3'|1_000
            counter 1|2|-3|9000000000 ~ 9223372036854775808|-9223372036854775808|1.5|'1'
            varint 0|-4|123456789012345678901234567890 ~ 1.0|1e5|'5'|NaN
            float 0|1.5|-0.25|3|1e3|2.5E-2|1. ~ NaN|-NaN|Infinity|-Infinity|1e99|'1.5'|.5|1.5f|0x01|1e|nan|- Infinity
            double 0|2.75|-1e10|7|1E+2|NaN|Infinity ~ -Infinity|1e999|'2.5'|true|1.2.3|-NaN
            decimal 0|19.99|-3|1e5|0.000001 ~ NaN|Infinity|-Infinity|'19.99'|1e9999999999|0x01
            boolean true|false|TRUE|False ~ 'true'|1|0|yes|''
            text 'a'|'abc'|'it''s'|$$b$$|'héllo'|'a;b'|'x y' ~ ''|1|"a"|true|0x61|1.5|$$$$|'%'|123e4567-e89b-42d3-a456-426614174000|1d
            ascii 'a'|'plain'|$$z$$ ~ 'é'|''|7|'😀'|0x61
            blob 0x00|0xCAFE|0Xab01|0x0000002a ~ 0x|0xabc|'cafe'|12|0xzz|''|'0x00'
            inet '127.0.0.1'|'10.1.2.3'|'::1'|'2001:db8::7' ~ '1.2.3'|'1'|''|1|127.0.0.1|'[::1]'|'::ffff:1.2.3.4'|'1::2::3'|':::'|0x7f000001
            uuid 123e4567-e89b-42d3-a456-426614174000|50554d6e-29bb-11e5-b345-feff819cdc9f|00000000-0000-0000-0000-000000000000 ~ '123e4567-e89b-42d3-a456-426614174000'|123e4567-e89b-42d3-a456|1|''|0x00
            timeuuid 50554d6e-29bb-11e5-b345-feff819cdc9f|A4A70900-24E1-11DF-8924-001FF3591711 ~ 123e4567-e89b-42d3-a456-426614174000|'50554d6e-29bb-11e5-b345-feff819cdc9f'|'2024-01-01'|1|'now'|00000000-0000-0000-0000-000000000000
            date '2024-02-29'|'1999-12-31'|'2030-06-01'|19000 ~ '2023-02-29'|'2024-13-01'|'2024-1-1'|'24-01-01'|'2024-01-01 10:00'|'2024/01/01'|'19000'|-1|4294967295|4294967296|''|2024-01-01|'-0001-01-01'|'+10000-01-01'|'10000-01-01'|'2024-04-31'|1.5|'20240101'|'2024-01-32'|'today'
            time '10:15:30'|'00:00:00'|'23:59:59.999999999'|'08:00:00.5'|1000 ~ '24:00:00'|'10:60:00'|'10:15:60'|'10:15'|'1:2:3'|'10:15:30.'|'10:15:30.1234567890'|86400000000000|-1|'1000'|''|'noon'|'-1:00:00'|'10:15:30 PM'|1.5|' 10:15:30 '
            timestamp '2024-03-01'|'2024-03-01 10:15'|'2024-03-01T10:15:30Z'|'2024-03-01 10:15:30.123+0100'|'2024-03-01 10:15:30+0000'|1700000000000|0 ~ '2024-02-30'|'2024-13-01'|'2024-3-1'|'2024-03-01 24:00'|'2024-03-01 25:00:00'|'2024-03-01 10'|'2024-03-01 10:15:30 UTC'|'2024-03-01 10:15:30.123456'|'2024-03-01T10:15:30+01:00'|'2024-03-01 10:15:30 +01'|'2024-03-01Z'|'2024-03-01+0100'|'01/03/2024'|'now'|'1700000000000'|-1|''|1.5|'2024-03-01 10:15:61'|'2024-03-01 1:5'|'2024-03'|99999999999999999999|'2024-03-01 10:15:30.1'|'2024-03-01t10:15'|'2024-03-01 10:15 Europe/Paris'|'yesterday'|'2024-02-32'|'2024-03-01  10:15'
            duration 1h|2d|1y2mo3w|90s|-5m|12h30m|P1Y2M|PT10M|3ms4us5ns|P2W ~ 30m12h|1h1h|'1h'|'soon'|5|P0001-02-03T04:05:06|1µs|9999999999y|1H30M|P|PT|''|1.5h|0s|'P1D'|-P1D|99999999999999999999ns|2147483648d|'-2d'|1mo1y
            """;
    private static final Map<String, String[]> BY_TYPE = TABLE.lines()
            .map(line -> line.split(" ", 2))
            .collect(Collectors.toMap(line -> line[0], line -> line[1].split(" ~ ", -1)));

    private RandomConstants() {}

    static String of(Shape shape, Dice dice) {
        String[] constants = BY_TYPE.get(shape.is("varchar") ? "text" : shape.name());
        return constants == null ? "1" : dice.of(constants[0], constants[1]);
    }

    /** The value in JSON, as INSERT JSON and fromJson read it. */
    static String json(Shape shape, Dice dice) {
        if (dice.rareSlip()) {
            return dice.of(
                    "null|1|1.5|\"x\"|\"\"|true|[]|{}|[null]|[1]|{\"a\": 1}|\"[1]\"|\"{}\"|\"true\"|[1,]|x|01|1e2|\"1\"|99999999999");
        }
        if (shape.isUserType()) {
            return IntStream.range(0, shape.parts().size())
                    .filter(i -> dice.percent(80))
                    .mapToObj(i -> quoteJson(shape.fields().get(i)) + ": " + json(shape.part(i), dice))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (shape.is("map")) {
            return "{" + dice.list(0, 1, () -> asKey(json(shape.part(0), dice)) + ": " + json(shape.part(1), dice))
                    + "}";
        }
        if (shape.isCollection() && !shape.parts().isEmpty()) {
            return "[" + dice.list(0, 2, () -> json(shape.element(), dice)) + "]";
        }
        if (!shape.parts().isEmpty()) {
            return dice.disturb(shape.parts()).stream()
                    .map(part -> json(part, dice))
                    .collect(Collectors.joining(", ", "[", "]"));
        }
        String constant = of(shape, dice);
        boolean bare =
                constant.matches("-?(0|[1-9]\\d*)(\\.\\d+)?|true|false") && !shape.is("date|time") && dice.percent(80);
        return bare ? constant : quoteJson(constant.replaceAll("^'|'$|\\$\\$|^0X", ""));
    }

    static String quoteJson(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    static String string(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private static String asKey(String json) {
        return json.startsWith("\"") ? json : quoteJson(json);
    }
}
