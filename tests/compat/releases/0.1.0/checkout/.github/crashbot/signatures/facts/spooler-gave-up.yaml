# Any subfolder without a meaning of its own holds signatures. The id is the file's name.
title: The spooler gave up
type: symptom
match:
  message: spooler gave up after ... tries
workaround: Send the spooler's log.
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/srv/gizmo/spool.py", line 8, in drain
          raise RuntimeError(reason)
      RuntimeError: spooler gave up after 3 tries
