definition: The answer is the stored value.
category: value
answers: [yes_no, integer, number]
params:
  value: The right answer.
  tolerance: The relative error that is allowed. Without it, none is.
examples:
  - {why: Whole numbers are exact., params: {value: 5}, accept: [5, 5.0], reject: [15, -5, 5.9]}
  - {why: The tolerance is relative., params: {value: 0.5, tolerance: 0.03}, accept: [0.485, 0.515], reject: [0.52]}
  - {why: Nothing else is near zero., params: {value: 0, tolerance: 0.03}, accept: [0], reject: [0.001]}
  - {why: No is not "there is none"., params: {value: false}, accept: [false], reject: [true, {exists: false}]}
