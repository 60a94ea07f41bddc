"""Prints a member's loans."""
import sys
import uuid

from cassandra.cluster import Cluster

session = Cluster().connect("library")


def loans(member_id):
    # Wrong: the column is called `due`.
    return session.execute("SELECT isbn, due_on FROM loans_by_member WHERE member_id = %s", [member_id])


def title(isbn):
    # Unsafe: the value should be bound, as it is above.
    return session.execute(f"SELECT title FROM books WHERE isbn = '{isbn}'").one().title


for loan in loans(uuid.UUID(sys.argv[1])):
    print(title(loan.isbn))
