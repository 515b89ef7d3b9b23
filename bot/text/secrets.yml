# The places in a text that carry credentials. redact.py hides the group `bare` or `quoted` of each match.
#
# Patterns match in any case. In them, line breaks are dropped and {name} stands for one of the parts. The patterns of a
# group are compiled and tried only if its `clue` is found in the lower-case text, which keeps a cold start quick.

parts:
  # The end of a name that holds a secret: SECRET_KEY_BASE, but not password_file or NoCredentialsError.
  name: |-
    (?:pass(?:w(?:or)?[dt]|phrase|code)|contraseña|пароль|密[码碼]|secret|credential|cookie|authorization
    |sess(?:ion)?[_-]?id|pwd|(?:api|access|private|account|licen[cs]e)[ _-]?key
    |(?<![a-z])(?:pw|pass|otp|auth|creds?|dsn)(?![a-z]))[\w-]{0,30}+
    (?<!error)(?<!exception)(?<!warning)(?<!file)(?<!path)(?<!dir)(?<!len)(?<!length)(?<!size)(?<!type)(?<!provider)
  token: (?<!eos_)(?<!bos_)(?<!pad_)(?<!unk_)(?<!mask_)(?<!per_)(?<!next_)token
  # Words that mean a secret only at the end of a name, unlike in token_id and key_states.
  last-word: (?:{token}|(?<![a-z])(?:key|pin|salt|sig)|signature|session)
  quote: (?:\\{0,7}["'])
  # A quoted value runs to its closing quote, and a bare one to a space or to the backtick that ends our own quotation.
  quoted: |-
    [bur]?(?P<quote>{quote})(?P<quoted>.+?)(?=(?<!\\)(?P=quote)(?:[\s,;:)\]}>.`&/\\"']|$)|`?$)
  value: (?:{quoted}|(?P<bare>(?:(?!`(?:[\s,;.)]|$))\S)+))
  rest-of-line: (?:{quoted}|(?P<bare>(?:(?!`(?:[\s,;.)]|$)).)+))
  # What stands between a name and its value, and between an option and its value.
  is: '(?:{quote}\]?)? {0,9}+(?:=>|:=|=(?!=)|:(?!:)) {0,9}+'
  then: '(?: {1,9}+|{quote}, ?+)(?!{quote}?-)'
  option: (?<![^\s"'])-

carriers:
  - clue: '-begin |gh._|_pat_|glpat|xox|sk-|_live_|eyj|aiza|hf_|a[ks]ia'
    patterns:
      - '(?P<bare>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*)'
      # Keys that say what they are, even where their characters happen to look like words.
      - |-
        (?<![a-z0-9])(?-i:(?P<bare>(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|eyJ|AIza)[\w.-]{16,}
        |hf_[A-Za-z0-9]{24,}|A[KS]IA[A-Z0-9]{16}))

  - clue: '@'
    patterns:
      # postgresql://me:PW@db | https://TOKEN@host
      - '://(?P<bare>[^\s/:]{0,200}(?::\S{0,300})?)@'
      # root:PW@tcp(db)
      - '(?<![\w:.-])[\w.-]{1,60}+:(?!:|//)(?P<bare>\S{1,200})@(?!sha256:|plt\b)(?=[\w(/\[])'
      # scott/PW@db:1521
      - '(?<![\w/.-])\w{1,60}+/(?P<bare>[^\s/]{1,200})@(?=[\w.-]+:\d)'

  - clue: |-
      pass|contraseña|пароль|密|secret|cred|cookie|auth|sess|pw|otp|dsn|bearer|identified
      |key(?!error)|(?:token|pin|salt|sig|signature)\b
    patterns:
      # Cookie: a=PW; b=PW | password: two words
      - '(?:(?:cookie|authorization)s?{is}|pass(?:word|phrase): +){rest-of-line}'
      # auth=('me', 'PW')
      - '{name}{is}\w*\((?P<bare>[^()]{1,300})\)'
      # password=b'PW' | {\"password\": \"PW\"} | {"password"=>"PW"} | HF_TOKEN=PW
      - '(?:(?:{name}|\w{token}|-token|[_-]key){is}|{last-word}(?:=(?!=)|{quote} ?(?::|=>) ?)){value}'
      # ('password', 'PW') | IDENTIFIED BY 'PW'
      - '(?:{name}(?:{quote}, ?|\(| (?:is |was )?)|identified by )(?=[bur]?{quote}){value}'
      # <password>PW</password>
      - '(?:{name}|token|key)>(?P<bare>[^<\n]{1,500})</'
      # In a sentence, a value without a digit is a word: "unexpected token: ident", "password is required".
      - '(?:{name}|token|bearer)(?: is|:)? (?=[^\s\d]{0,60}\d)(?=\S{6})(?=\W?\d*[a-z])(?![^\s(]{0,99}\(){value}'

  - clue: '{option}'
    patterns:
      # --password PW | ['deploy', '--password', 'PW']
      - '{option}[\w-]{0,40}?(?:{name}|{last-word}){then}{value}'
      # curl -u admin:PW
      - '{option}(?:u|-(?:proxy-)?user(?:name)?)(?:=|{then})?(?={quote}?[\w.@-]{1,60}[:%][^\\]){value}'
      # mysql -pPW, but not a compiler's flag or a port
      - '{option}p(?!(?:thread|edantic|rint|refix|lugin|\d{1,5})\b)(?=[^\s,]{4})(?!{quote},){value}'
      # sshpass -p PW | redis-cli -a PW, but not a port, a version, a path or a prompt
      - |-
        {option}(?-i:[pPaw]){then}(?=\S{5})
        (?!{quote}?(?:\d+[.:]\d|\d{1,5}\b|\.{0,2}/|<|python)|{quote}\w+,? ){value}

  - clue: '[?&]'
    patterns:
      # Any value in an address's query, but a number.
      - (?<=[\w/\]])[?&][\w.-]{1,60}=(?!\d{1,6}\b)(?P<bare>[^\s&\"'`]+)
