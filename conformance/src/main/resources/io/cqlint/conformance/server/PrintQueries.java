import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;

/**
 * Prints the single queries of a full query log under the labels of `fqltool dump`, which Maven Central does not have.
 * It is run from source, with the server's jars.
 */
class PrintQueries {
    public static void main(String[] arguments) {
        try (ChronicleQueue log = SingleChronicleQueueBuilder.single(arguments[0]).readOnly(true).build()) {
            ExcerptTailer entries = log.createTailer();
            while (entries.readDocument(entry -> System.out.printf(
                    "Type: %s%nQuery: %s%nValues: %n%n", entry.read("type").text(), entry.read("query").text()))) {}
        }
    }
}
