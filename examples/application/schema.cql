-- A lending library. The queries are in the code beside this file.
CREATE KEYSPACE library WITH replication = {'class': 'NetworkTopologyStrategy', 'main': 3};
USE library;

CREATE TABLE books (
    isbn text PRIMARY KEY,
    title text,
    author text
);

/* cqlint: rows-per-partition=2_000 */
CREATE TABLE loans_by_member (
    member_id uuid,
    loan_id timeuuid,
    isbn text,
    due date,
    PRIMARY KEY (member_id, loan_id)
) WITH CLUSTERING ORDER BY (loan_id DESC);
