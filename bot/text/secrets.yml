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

# The cost in bits, at most 9, of each letter after each other, measured on the words of Python's standard library.
# randomness.py tells words from random letters by it.
letter-costs: |
  95448758596343959343667769 35564777358267468446499857 39673883594467279453589979 46652679288566479546477879
  47435568798453757334866579 48664378299477379455488969 48672754499464569446478977 28762787397666389564588967
  55455559998442459543959795 38762687484777358647387868 47552667387475567535685978 37652788297487369855579949
  25862798397657339856599979 48433538496686469743668979 76448668696442549345465889 37663776497387348354587959
  66767787778576875456176788 37552669396656369544677969 58473774396567548742487969 37562784299667469345587858
  54564669598342649333899899 26891768398867469777857888 27553684398674478346887699 45453576398568539553767567
  56554577498444538533765866 47571777388667478666687876
