/*
 * One CQL statement, without its semicolon: Cassandra 5.0's language and the clauses that other servers add.
 *
 * Two habits keep it fast. No parse tree is built, so whatever the builders read carries a label. And queries
 * are decided by one token wherever possible: one `expression` rule serves values, selectors and the left side
 * of an assignment, and the builders refuse what a position does not allow, with a better message.
 */
parser grammar CqlParser;

options { tokenVocab = CqlLexer; }

statement
    : ( query=select | change=write | batched=batch
      | K_USE used=name
      | K_TRUNCATE K_TABLE? truncated=qualifiedName
      | K_CREATE created=create | K_ALTER altered=alter | K_DROP dropped=drop
      | access=accessControl
      ) EOF
    ;

// Queries

select
    : K_SELECT json=K_JSON? distinct=K_DISTINCT? selection=selectors K_FROM table=qualifiedName
      where=whereClause?
      (K_GROUP K_BY groups+=expression (COMMA groups+=expression)*)?
      (order=K_ORDER K_BY orderings+=ordering (COMMA orderings+=ordering)*)?
      (K_PER K_PARTITION K_LIMIT perPartitionLimit=integer)?
      (K_LIMIT limit=integer)?
      (allow=K_ALLOW filtering=K_FILTERING)?
      (bypass=K_BYPASS K_CACHE)?
      using=usingClause?
    ;
selectors : STAR | items+=selector (COMMA items+=selector)* ;
selector  : value=expression (K_AS alias=name)? ;
ordering  : column=name (ann=K_ANN K_OF vector=expression)? direction=(K_ASC | K_DESC)? ;

write : inserted=insert | updated=update | deleted=delete ;

insert
    : K_INSERT K_INTO table=qualifiedName
      ( LPAREN columns+=name (COMMA columns+=name)* RPAREN
        K_VALUES LPAREN values+=expression (COMMA values+=expression)* RPAREN
      | K_JSON json=operand (K_DEFAULT omitted=(K_NULL | K_UNSET))?
      )
      condition=ifNotExists? using=usingClause?
    ;
update
    : K_UPDATE table=qualifiedName using=usingClause?
      K_SET assignments+=assignment (COMMA assignments+=assignment)* where=whereClause? condition=ifClause?
    ;
// `n = n -1` is lexed with a negative number and no operator. The server adds any integer that stands there.
assignment : target=reference (op=(EQ | PLUS_EQ | MINUS_EQ) value=expression negative=INTEGER?)? ;
delete
    : K_DELETE (targets+=reference (COMMA targets+=reference)*)? K_FROM table=qualifiedName
      using=usingClause? where=whereClause? condition=ifClause?
    ;
batch
    : K_BEGIN kind=(K_UNLOGGED | K_COUNTER)? opening=K_BATCH using=usingClause?
      (writes+=write SEMICOLON?)* K_APPLY K_BATCH
    ;

usingClause : K_USING items+=usingItem (K_AND items+=usingItem)* ;
usingItem
    : (K_TTL | K_TIMESTAMP) value=integer
    | K_TIMEOUT operand
    | K_SERVICE K_LEVEL (name | STRING)
    ;
ifClause    : K_IF (exists=K_EXISTS | relations+=relation (K_AND relations+=relation)*) ;
whereClause : K_WHERE relations+=relation (K_AND relations+=relation)* ;
relation
    : (subject=reference | LPAREN inner=relation (COMMA more+=name)* close=RPAREN) test=predicate?
    ;
predicate
    : op=(EQ | NE | LT | LE | GT | GE | K_LIKE) value=expression
    | op=K_CONTAINS key=K_KEY? value=expression
    | not=K_NOT? op=K_IN (bound=marker | open=LPAREN (items+=expression (COMMA items+=expression)*)? RPAREN)
    | op=K_IS K_NOT K_NULL
    ;

// Expressions

expression : sign=negation? first=operand rest+=operation* ;
operation  : op=(PLUS | MINUS | STAR | SLASH | PERCENT) sign=negation? value=operand ;
negation   : MINUS+ ;
operand
    : constant=(STRING | INTEGER | FLOAT | DURATION | UUID | BLOB | K_TRUE | K_FALSE | K_NAN | K_INFINITY | K_NULL
               | QUESTION)
    | COLON markerName=name
    | named=reference
    | bracketed=parenthesized
    | collected=collection
    ;
reference : (word=name | K_TOKEN) suffixes+=suffix* ;
suffix    : accessed=part | LPAREN (star=STAR | arguments+=selector (COMMA arguments+=selector)*)? RPAREN ;
part      : DOT (field=name | K_TOKEN) | LBRACKET from=expression? (range=RANGE to=expression?)? RBRACKET ;
parenthesized
    : LPAREN hint=type RPAREN hinted=operand
    | LPAREN items+=expression (COMMA items+=expression)* close=RPAREN parts+=part*
    ;
collection
    : ( LBRACKET (items+=expression (COMMA items+=expression)*)? close=RBRACKET
      | LBRACE (entries+=entry (COMMA entries+=entry)*)? close=RBRACE
      ) parts+=part*
    ;
entry   : key=expression (COLON value=expression)? ;
marker  : QUESTION | COLON markerName=name | HOLE ;
integer : INTEGER | bound=marker ;

type
    : (named=qualifiedName | K_SET) (LT arguments+=type (COMMA (arguments+=type | size=INTEGER))* GT)?
    | className=STRING
    ;

// Schema

create
    : keyspace=createKeyspace | table=createTable | userType=createType | index=createIndex | view=createView
    | trigger=createTrigger | role=createRole
    | (K_OR replace=K_REPLACE)? (function=createFunction | aggregate=createAggregate)
    ;
createKeyspace : K_KEYSPACE guard=ifNotExists? keyspace=name with=properties ;
createTable
    : K_TABLE guard=ifNotExists? table=qualifiedName
      LPAREN elements+=tableElement (COMMA elements+=tableElement?)* RPAREN with=properties?
    ;
tableElement     : column=columnDefinition (inlineKey=K_PRIMARY K_KEY)? | key=primaryKey ;
columnDefinition : column=name columnType=type isStatic=K_STATIC? masked=mask? ;
mask             : K_MASKED K_WITH function=reference ;
primaryKey
    : K_PRIMARY K_KEY LPAREN (partition+=name | LPAREN partition+=name (COMMA partition+=name)* RPAREN)
      (COMMA clustering+=name)* RPAREN
    ;
properties : K_WITH items+=property (K_AND items+=property)* ;
property
    : key=name EQ value=operand
    | compact=K_COMPACT K_STORAGE
    | K_CLUSTERING K_ORDER K_BY LPAREN orders+=clusteringOrder (COMMA orders+=clusteringOrder)* RPAREN
    ;
clusteringOrder : column=name direction=(K_ASC | K_DESC) ;
createType
    : K_TYPE guard=ifNotExists? userType=qualifiedName LPAREN fields+=typedName (COMMA fields+=typedName?)* RPAREN
    ;
typedName : field=name fieldType=type ;
createIndex
    : custom=K_CUSTOM? K_INDEX guard=ifNotExists? index=name? K_ON table=qualifiedName
      LPAREN (local=LPAREN name (COMMA name)* RPAREN COMMA)?
      (targets+=indexTarget (COMMA targets+=indexTarget)*)? RPAREN
      (K_USING className=STRING)? with=properties?
    ;
indexTarget : indexed=(K_VALUES | K_KEYS | K_ENTRIES | K_FULL) LPAREN column=name RPAREN | column=name ;
createView
    : K_MATERIALIZED K_VIEW guard=ifNotExists? view=qualifiedName
      K_AS K_SELECT selection=selectors K_FROM base=qualifiedName where=whereClause? key=primaryKey with=properties?
    ;
createTrigger : K_TRIGGER guard=ifNotExists? trigger=name K_ON table=qualifiedName K_USING (STRING | HOLE) ;
createFunction
    : K_FUNCTION guard=ifNotExists? function=functionName
      LPAREN (parameters+=typedName (COMMA parameters+=typedName)*)? RPAREN
      (K_RETURNS K_NULL | called=K_CALLED) K_ON K_NULL K_INPUT K_RETURNS result=type
      K_LANGUAGE language=name K_AS (STRING | HOLE)
    ;
createAggregate
    : K_AGGREGATE guard=ifNotExists? function=functionName parameters=signature
      K_SFUNC stateFunction=name K_STYPE stateType=type (reduce=K_REDUCEFUNC name)?
      (K_FINALFUNC finalFunction=name)? (K_INITCOND initial=expression)?
    ;
signature    : LPAREN (types+=type (COMMA types+=type)*)? RPAREN ;
functionName : (keyspace=name DOT)? (function=name | K_TOKEN) ;

alter
    : K_KEYSPACE guard=ifExists? keyspace=name with=properties
    | K_TABLE guard=ifExists? object=qualifiedName tableChange=alterTable
    | K_TYPE guard=ifExists? object=qualifiedName typeChange=alterType
    | K_MATERIALIZED K_VIEW guard=ifExists? object=qualifiedName with=properties
    | (K_ROLE | K_USER) guard=ifExists? role=roleDefinition
    ;
alterTable
    : K_ADD absent=ifNotExists?
      (added+=columnDefinition | LPAREN added+=columnDefinition (COMMA added+=columnDefinition)* RPAREN)
    | K_DROP compact=K_COMPACT K_STORAGE
    | K_DROP present=ifExists? (removed+=name | LPAREN removed+=name (COMMA removed+=name)* RPAREN)
      (K_USING K_TIMESTAMP timestamp=INTEGER)?
    | K_ALTER column=name K_TYPE newType=type
    | K_ALTER present=ifExists? column=name (masked=mask | K_DROP K_MASKED)
    | renamed=renames
    | with=properties
    ;
alterType : K_ADD absent=ifNotExists? added=typedName | K_ALTER field=name K_TYPE newType=type | renamed=renames ;
renames   : K_RENAME present=ifExists? from+=name K_TO to+=name (K_AND from+=name K_TO to+=name)* ;

drop
    : K_KEYSPACE guard=ifExists? simple=name
    | (K_TABLE | K_TYPE | K_INDEX | K_MATERIALIZED K_VIEW) guard=ifExists? object=qualifiedName
    | (K_FUNCTION | K_AGGREGATE) guard=ifExists? function=functionName parameters=signature?
    | K_TRIGGER guard=ifExists? simple=name K_ON object=qualifiedName
    | (K_ROLE | K_USER | K_IDENTITY) guard=ifExists? role=roleName
    ;

// Roles and permissions

createRole : (K_ROLE | K_USER) ifNotExists? role=roleDefinition ;
roleDefinition
    : roleName (K_WITH settings+=roleSetting (K_AND settings+=roleSetting)*)? rank=(K_SUPERUSER | K_NOSUPERUSER)?
    ;
roleSetting
    : hashed=K_HASHED? K_PASSWORD equals=EQ? password=(STRING | HOLE)
    | K_OPTIONS EQ value=operand
    | (K_SUPERUSER | K_LOGIN) EQ (K_TRUE | K_FALSE | HOLE)
    | K_ACCESS K_TO (K_ALL K_DATACENTERS | K_DATACENTERS value=operand)
    | K_ACCESS cidrs=K_FROM (K_ALL K_CIDRS | K_CIDRS value=operand)
    ;
accessControl
    : K_GRANT (granted=permissions K_ON on=resource | roleName) K_TO roleName
    | K_REVOKE (granted=permissions K_ON on=resource | roleName) K_FROM roleName
    | K_LIST (K_USERS | (K_ROLES | granted=permissions (K_ON on=resource)?) (K_OF roleName)? K_NORECURSIVE?)
    | K_ADD K_IDENTITY ifNotExists? roleName K_TO K_ROLE roleName
    ;
permissions : K_ALL K_PERMISSIONS? | items+=permission (COMMA items+=permission)* ;
permission
    : (K_CREATE | K_ALTER | K_DROP | K_SELECT | K_MODIFY | K_AUTHORIZE | K_DESCRIBE | K_EXECUTE | K_UNMASK
      | K_SELECT_MASKED) K_PERMISSION?
    ;
resource
    : K_ALL kind=(K_KEYSPACES | K_ROLES | K_MBEANS)
    | K_ALL (kind=K_TABLES K_IN K_KEYSPACE name | kind=K_FUNCTIONS (K_IN K_KEYSPACE name)?)
    | kind=K_KEYSPACE name
    | kind=K_ROLE roleName
    | kind=K_FUNCTION functionName signature
    | kind=(K_MBEAN | K_MBEANS) STRING
    | K_TABLE? qualifiedName
    ;
roleName : name | STRING ;

// Names

ifExists      : K_IF K_EXISTS ;
ifNotExists   : K_IF K_NOT K_EXISTS ;
qualifiedName : first=name (DOT second=name)? ;
name
    : WORD | QUOTED_NAME | HOLE
    | K_ACCESS | K_AGGREGATE | K_ALL | K_ANN | K_AS | K_BYPASS | K_CACHE | K_CALLED | K_CIDRS | K_CLUSTERING
    | K_COMPACT | K_CONTAINS | K_COUNTER | K_CUSTOM | K_DATACENTERS | K_DEFAULT | K_DISTINCT | K_EXISTS | K_FILTERING
    | K_FINALFUNC | K_FUNCTION | K_FUNCTIONS | K_GROUP | K_HASHED | K_IDENTITY | K_INITCOND | K_INPUT | K_JSON | K_KEY
    | K_KEYS | K_KEYSPACES | K_LANGUAGE | K_LEVEL | K_LIKE | K_LIST | K_LOGIN | K_MASKED | K_MBEAN | K_MBEANS
    | K_NOSUPERUSER | K_OPTIONS | K_PARTITION | K_PASSWORD | K_PER | K_PERMISSION | K_PERMISSIONS | K_REDUCEFUNC
    | K_REPLACE | K_RETURNS | K_ROLE | K_ROLES | K_SELECT_MASKED | K_SERVICE | K_SFUNC | K_STATIC | K_STORAGE
    | K_STYPE | K_SUPERUSER | K_TABLES | K_TIMEOUT | K_TIMESTAMP | K_TRIGGER | K_TTL | K_TYPE | K_UNMASK | K_UNSET
    | K_USER | K_USERS | K_VALUES
    ;
