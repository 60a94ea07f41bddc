CREATE TABLE loans (id uuid PRIMARY KEY, title text, status text, paid boolean, due timestamp);
SELECT id FROM loans WHERE title = ? ALLOW FILTERING;
--> warning[non-key-filtering]
SELECT id FROM loans WHERE status = ? AND title = ? ALLOW FILTERING;
--> warning[non-key-filtering]
SELECT id FROM loans WHERE due > ? AND due < ? ALLOW FILTERING;
--> warning[non-key-filtering]

-- A listing, a sweep and a token range read much of the table on purpose.
SELECT id FROM loans WHERE status = ? AND paid = false ALLOW FILTERING;
--> note[non-key-filtering]
SELECT id FROM loans WHERE due < ? ALLOW FILTERING;
--> note[non-key-filtering]
SELECT id FROM loans WHERE token(id) > ? AND title = ? ALLOW FILTERING;
--> note[non-key-filtering]

-- A part of the partition key is a search if it is an id.
CREATE TABLE shelves (branch_id int, genre text, n int, PRIMARY KEY ((branch_id, genre)));
SELECT n FROM shelves WHERE branch_id = ? ALLOW FILTERING;
--> warning[non-key-filtering]
SELECT n FROM shelves WHERE genre = ? ALLOW FILTERING;
--> note[non-key-filtering]

-- Even a listing gets slower each day in a table that keeps growing.
CREATE TABLE returns (branch text, at timestamp, status text, PRIMARY KEY (branch, at));
SELECT at FROM returns WHERE status = ? ALLOW FILTERING;
--> warning[non-key-filtering]

CREATE TABLE readers (id uuid PRIMARY KEY, email text, town text, status text, name text);
CREATE INDEX ON readers (email);
CREATE INDEX ON readers (town);
CREATE INDEX ON readers (status);
SELECT id FROM readers WHERE email = ? AND name = ? ALLOW FILTERING;
--> warning[non-key-filtering]
SELECT id FROM readers WHERE status = ? AND name = ? ALLOW FILTERING;
--> warning[non-key-filtering]
SELECT id FROM readers WHERE town = ? AND name = ? ALLOW FILTERING;
--> note[non-key-filtering]

-- A listing by status reads more each day if the table gains rows. A timeuuid may only identify a few things.
CREATE TABLE probes (site text, id timeuuid, status text, PRIMARY KEY (site, id));
SELECT id FROM probes WHERE status = ? ALLOW FILTERING;
--> note[non-key-filtering]
CREATE TABLE messages (site text, id timeuuid, status text, PRIMARY KEY (site, id));
SELECT id FROM messages WHERE status = ? ALLOW FILTERING;
--> warning[non-key-filtering]
CREATE TABLE beats (site text, at timestamp, PRIMARY KEY (site, at));
SELECT site FROM beats WHERE at < ? ALLOW FILTERING;
--> note[non-key-filtering]
SELECT site FROM beats WHERE at > ? ALLOW FILTERING;
--> warning[non-key-filtering]
