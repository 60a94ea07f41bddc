   CREATE ROLE a WITH PASSWORD = 'swordfish' AND LOGIN = true;
-- ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning[plaintext-password]
ALTER ROLE a WITH PASSWORD = $$swordfish$$;
--> warning[plaintext-password]
CREATE USER b WITH PASSWORD 'swordfish';
--> warning[plaintext-password]

CREATE ROLE c WITH HASHED PASSWORD = '$2a$10$abcdefghijklmnopqrstuuJ6S0oFhxPbeXzZcyCZ1hQYyRgbHhFS.';
CREATE ROLE d WITH PASSWORD = '${secret}';
CREATE ROLE e WITH LOGIN = true;
CREATE TABLE accounts (name text PRIMARY KEY, password text);
UPDATE accounts SET password = 'x' WHERE name = 'a';
CREATE ROLE timing WITH PASSWORD = ':timing_password';
--> note[plaintext-password]
CREATE ROLE c WITH PASSWORD = 'admin_password';
--> note[plaintext-password]
CREATE ROLE d WITH PASSWORD = 'x7Password';
--> warning[plaintext-password]
