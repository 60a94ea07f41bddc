CREATE ROLE r WITH PASSWORD 'x';
--                 ^^^^^^^^ error[syntax-error]
CREATE ROLE r WITH PASSWORD = 'x' AND LOGIN = true;
CREATE USER u WITH PASSWORD = 'x';
--                 ^^^^^^^^ error[syntax-error]
CREATE USER u WITH PASSWORD 'x' SUPERUSER;
CREATE USER u WITH LOGIN = true;
--                 ^^^^^ error[syntax-error]
CREATE USER "u";
--          ^^^ error[syntax-error]
CREATE ROLE r SUPERUSER;
--            ^^^^^^^^^ error[syntax-error]
CREATE ROLE r WITH LOGIN = true AND LOGIN = false;
--                                  ^^^^^ error[syntax-error]
CREATE ROLE r WITH ACCESS TO DATACENTERS 'a';
--                                       ^^^ error[syntax-error]
CREATE ROLE r WITH ACCESS TO ALL DATACENTERS;
DROP USER "u";
--        ^^^ error[syntax-error]
GRANT EXECUTE ON TABLE t TO r;
--    ^^^^^^^ error[syntax-error]
GRANT CREATE ON t TO r;
--    ^^^^^^ error[syntax-error]
GRANT CREATE ON KEYSPACE k TO r;
GRANT SELECT, EXECUTE ON t TO r;
GRANT SELECT ON ALL ROLES TO r;
--    ^^^^^^ error[syntax-error]
GRANT DESCRIBE ON ROLE a TO r;
REVOKE MODIFY ON ALL FUNCTIONS FROM r;
--     ^^^^^^ error[syntax-error]
GRANT CREATE ON ALL MBEANS TO r;
--    ^^^^^^ error[syntax-error]
GRANT CREATE ON ALL TABLES IN KEYSPACE k TO r;
GRANT UNMASK ON t TO r;
LIST EXECUTE ON t;
