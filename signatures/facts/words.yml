# Lists of words in lower case, with spaces between them.

# Words that unrelated crash reports share, in any repository: see bot/match/common_words.py.
common:
  english: >-
    about after again all already also an and any are as at be because been before being between both but by can cannot
    could did do does doesn doing don during each either even for from get gets getting give given go got had has have he
    here how however if in instead into is isn it its just like many may me might more most much must my need new no non
    not now of off on once one only or other our out over please same see seems set should since so some still such than
    thanks that the their them then there these they this through to too tried try trying two under until up use used
    using very via want was way we were what when where whether which while who why will with within without won work
    working works would yet you your
  issue-forms: >-
    actual additional behavior behaviour bug code command context describe description details environment example expect
    expected following happen happened happens info information issue linux log logs macos operating os output platform
    problem redacted report repro reproduce reproduction response result run running steps system test ubuntu version
    versions windows
  # Signals, fatal errors and the runtimes' stock messages.
  failures: >-
    abort aborted abrt access accessed accessing address addresssanitizer allocate allocated allocating allocation an any
    argument assert assertion assertionerror attempt attempted attempting attribute attributeerror backtrace bad bad_alloc
    bounds box broken bus bytes call callable called capacity caught child closed compiler connection core corrupted
    corruption cpu crash crashed crashes crashing cuda denied depth dereference detected device died directory divide
    division double dump dumped empty encountered end entered err errno error errors exc_bad_access exceeded exception
    exist exit exitcode exited explicit fail failed failing fails failure false fatal fault file floating found free gib
    gpu heap ice illegal implemented importerror index indexerror instance instruction integer internal invalid iterable
    java kern_invalid_address kernel key keyerror kill killed last left len length level limit line list load location
    main malloc mapped maximum memory memoryerror mib module modulenotfounderror named nil none nonetype null
    nullpointerexception object occurred operation option oserror out outofmemoryerror overflow panic panicked peer
    permission permissions pipe point pointer process program properties property python raised range rank read reading
    received recent recursion reference refused reserved reset returned right runtime runtimeerror seg segfault segfaults
    segmentation segv segv_accerr segv_maperr self side sigabrt sigbus sigfpe sigill sigkill signal sigsegv sigterm
    sigtrap size slice space stack start status string subscriptable task terminate terminated thread thrown time timed
    timeout top total trace traceback trap triggered true tuple type typeerror unable uncaught undefined unexpected
    unexpectedly unhandled unknown unreachable unwrap value valueerror violation worker write zero

# Words in a form's label that do not say whose version it asks for.
label-filler: >-
  affected and app are bug commit current currently did do does exact happen has have in info information installed is
  issue library my number occur of on or output package please problem provide release run running runtime see seeing
  software the this use used using ver version versions was what which with you your

# Things that have a version and are no package.
not-packages: >-
  api bios cuda-driver-api file format kernel model name os protocol report schema

# Words on a frame's line that are not its function's name.
frame-filler: >-
  0 around async at auto available bool by call called char code const deleted file fp from function in inline inlined
  int ip line long lr method new not of on pc ra raised re-raised sp static symbols unknown unsigned virtual void
