definition: The answer is yes, whatever its witness.
category: value
answers: [witnessed]
examples:
  - {why: The witness is checked apart., accept: [{exists: true, witness: []}], reject: [{exists: false}]}
