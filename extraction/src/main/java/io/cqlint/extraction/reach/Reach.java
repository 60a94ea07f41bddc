package io.cqlint.extraction.reach;

/** How often the code at some place runs, as far as the project's calls show. From the least to the most. */
public enum Reach {
    /** It is part of a program, and nothing that runs calls its function. */
    UNCALLED,
    /** Only as a program starts, in a script that prints and ends, or in a job such as seeding. */
    ONCE,
    /** At most behind a check that lets only administrators in. */
    FOR_ADMINS,
    /** At most through a route, a class or a file that is named for administrators. Anyone may be let in. */
    NAMED_FOR_ADMINS,
    /** For a request, a message or a turn of a loop; also whenever it cannot be told. */
    OFTEN;

    Reach atMost(Reach limit) {
        return compareTo(limit) > 0 ? limit : this;
    }

    Reach or(Reach other) {
        return compareTo(other) < 0 ? other : this;
    }
}
