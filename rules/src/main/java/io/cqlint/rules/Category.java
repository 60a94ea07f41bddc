package io.cqlint.rules;

/** The headings of the rule list. */
public enum Category {
    MODEL("Queries and keys"),
    REFUSED("Refused by the server"),
    CALLS("Calls to the driver"),
    DATA_LOSS("Lost or wrong data"),
    PARTITIONS("Partitions"),
    TOMBSTONES("Tombstones"),
    COST("Cost"),
    OPERATIONS("Operations"),
    MIGRATIONS("Migrations"),
    SECURITY("Security"),
    HOUSEKEEPING("Housekeeping");

    private final String title;

    Category(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
