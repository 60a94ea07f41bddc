CREATE TABLE t (k int PRIMARY KEY, at timestamp, ip inet, b blob);
INSERT INTO t (k, at, ip) VALUES (1, '2023-02-30 24:00', '::ffff:1.2.3.4');
INSERT INTO t (k, at, ip) VALUES (1, '2023-02-01 10:00:00.123456 Europe/Paris', '1.2.300');
INSERT INTO t (k, at) VALUES (1, '2023-02-01 10:00:00 PM');
--> error[type-mismatch]: not a date and time
INSERT INTO t (k, at) VALUES (1, '2023-02-01 10:00:00UTC');
--> error[type-mismatch]: not a date and time
INSERT INTO t (k, at) VALUES (1, '2023-02-01 10:00.5');
--> error[type-mismatch]: not a date and time
INSERT INTO t (k, ip) VALUES (1, '1::2::3');
--> error[type-mismatch]: not an address
INSERT INTO t (k, ip) VALUES (1, '300.2.3');
--> error[type-mismatch]: not an address
INSERT INTO t JSON '{"k": 1, "b": "0X00"}';
--> error[type-mismatch]
