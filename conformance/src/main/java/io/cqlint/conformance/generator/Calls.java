package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in functions, by what they return. In a template, {@code <type>} stands for a value of that type. */
final class Calls {
    private record Template(Release since, String result, String text) {}

    private static final Pattern ARGUMENT = Pattern.compile("<(\\w+)>");
    private static final List<Template> TEMPLATES = """
            V3_11 timeuuid now()|minTimeuuid(<timestamp>)|maxTimeuuid(<timestamp>)|system.now()
            V3_11 uuid uuid()|now()
            V3_11 date toDate(<timeuuid>)|toDate(now())
            V3_11 timestamp toTimestamp(now())|toTimestamp(<timeuuid>)|dateOf(<timeuuid>)|toTimestamp(toDate(now()))
            V3_11 bigint toUnixTimestamp(now())|unixTimestampOf(<timeuuid>)|blobAsBigint(bigintAsBlob(<bigint>))
            V3_11 blob textAsBlob(<text>)|intAsBlob(<int>)|uuidAsBlob(<uuid>)|booleanAsBlob(<boolean>)|varcharAsBlob(<text>)|doubleAsBlob(<double>)|timestampAsBlob(<timestamp>)
            V3_11 int blobAsInt(0x0000002a)|blobAsInt(intAsBlob(<int>))
            V3_11 text blobAsText(0x6162)|blobAsVarchar(0x61)|blobAsAscii(0x61)
            V4_0 timestamp currentTimestamp()|currentTimestamp() - <duration>|toTimestamp(now()) + 2d
            V4_0 date currentDate()|currentDate() - 2d|toDate(now()) + 1mo
            V4_0 time currentTime()
            V4_0 timeuuid currentTimeUUID()
            V5_0 timestamp current_timestamp()|to_timestamp(<timeuuid>)|to_timestamp(current_date())
            V5_0 date current_date()|to_date(<timeuuid>)
            V5_0 timeuuid current_timeuuid()|min_timeuuid(<timestamp>)|max_timeuuid(<timestamp>)
            V5_0 bigint to_unix_timestamp(now())|abs(<bigint>)|blob_as_bigint(0x0000000000000001)
            V5_0 blob text_as_blob(<text>)|int_as_blob(<int>)|mask_hash(<text>)|mask_hash(<int>, 'SHA-512')
            V5_0 int abs(<int>)|round(<int>)|collection_count((list<int>) [1, 2])|collection_max({1, 2})|collection_sum((list<int>) [1, 2])|mask_default(<int>)|mask_replace(<int>, 0)
            V5_0 double exp(<double>)|log(<double>)|log10(<double>)|round(<double>)
            V5_0 float abs(<float>)|similarity_cosine((vector<float, 2>) [1, 2], (vector<float, 2>) [3, 4])
            V5_0 text mask_inner(<text>, 1, 2)|mask_outer(<text>, 1, null, '#')
            """.lines().map(line -> line.split(" ", 3)).flatMap(line ->
            Stream.of(line[2].split("\\|", -1)).map(text -> new Template(Release.valueOf(line[0]), line[1], text))).toList();
    /** For calls with arbitrary arguments. */
    static final String NAMES =
            "now|uuid|toDate|to_date|toTimestamp|toUnixTimestamp|minTimeuuid|dateOf|floor|token|toJson|to_json|"
                    + "fromJson|from_json|count|min|max|sum|avg|abs|exp|round|log|intAsBlob|textAsBlob|blobAsInt|blobAsText|blobAsUuid|"
                    + "bigintAsBlob|counterAsBlob|durationAsBlob|varint_as_blob|blobAsBlob|map_keys|map_values|collection_count|collection_min|collection_sum|"
                    + "collection_avg|mask_null|mask_default|mask_replace|mask_inner|mask_hash|similarity_cosine|similarity_euclidean|"
                    + "similarity_dot_product|ttl|writetime|maxwritetime|lower|concat|system.max|\"toDate\"|\"now\"|countRows|count_rows|"
                    + "castAsText|cast_as_int|currentTime|\"_add\"";

    private Calls() {}

    /** A call that returns the type, or null if there is none. */
    static @Nullable String returning(Shape shape, World world, Function<Shape, String> argument) {
        boolean careless = world.dice.slip();
        List<Template> fitting = TEMPLATES.stream()
                .filter(template -> careless || (shape.is(template.result()) && world.has(template.since())))
                .toList();
        return fitting.isEmpty()
                ? null
                : ARGUMENT.matcher(world.dice.pick(fitting).text())
                        .replaceAll(match -> Matcher.quoteReplacement(argument.apply(Shape.of(match.group(1)))));
    }
}
