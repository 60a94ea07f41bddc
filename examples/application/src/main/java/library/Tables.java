package library;

final class Tables {
    static final String BOOKS = "books";
    static final String LOANS = "loans_by_member";

    private Tables() {}
}
