-- Names and comments that would be markup, were they not kept as text. No report may print the passwords.
CREATE TABLE hostile (
    "</script><script>window.injected=1</script>" text,
    "<img src=x onerror=window.injected=1>" timestamp,
    "`<b id=injected>`" text STATIC,
    "a"" onmouseover=""window.injected=1" text,
    "&lt;!--" text,
    PRIMARY KEY ("</script><script>window.injected=1</script>", "<img src=x onerror=window.injected=1>")
) WITH comment = '</style><link rel=stylesheet href=x.css><iframe src=x>';
SELECT * FROM hostile WHERE "a"" onmouseover=""window.injected=1" = 'x' ALLOW FILTERING;
SELECT "<svg onload=window.injected=1>" FROM hostile; CREATE ROLE app WITH PASSWORD = 'SECRET' AND LOGIN = true;
UPDATE hostile SET "&lt;!--" = 'SECRET' /* SECRET */ WHERE "</script><script>window.injected=1</script>" = ? AND "<img src=x onerror=window.injected=1>" = ?;
