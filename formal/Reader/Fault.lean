/-! # Why a certificate is not accepted -/
namespace Snort

inductive Fault
  /-- It breaks the format, or needs what this checker does not cover. -/
  | malformed (reason : String)
  /-- It does not prove what it says. -/
  | refuted (reason : String)
  /-- A vertex that the name needs is missing, or is there twice. A family just lacks that member. -/
  | impossible (reason : String)

def Fault.reason : Fault → String | .malformed reason | .refuted reason | .impossible reason => reason

abbrev Reading := Except Fault

def refuse {α} (reason : String) : Reading α := throw (.malformed reason)
def refute {α} (reason : String) : Reading α := throw (.refuted reason)
def ruleOut {α} (reason : String) : Reading α := throw (.impossible reason)

def Reading.ifPossible {α} : Reading α → Reading (Option α)
  | .error (.impossible _) => pure none
  | other => some <$> other

def Reading.within {α} (place : String) : Reading α → Reading α
  | .error (.refuted reason) => refute s!"{place}, {reason}"
  | other => other

/-- A JSON string in plain ASCII, so that no text from a file can pass for ours. -/
def quote (text : String) : String :=
  let unit (code : Nat) := "\\u" ++ String.ofList ((Nat.toDigits 16 code).leftpad 4 '0')
  let escaped (c : Char) :=
    if c = '"' || c = '\\' then s!"\\{c}"
    else if ' ' ≤ c && c ≤ '~' then c.toString
    else if c.toNat < 0x10000 then unit c.toNat
    else unit (0xd7c0 + c.toNat / 1024) ++ unit (0xdc00 + c.toNat % 1024)
  text.foldl (· ++ escaped ·) "\"" ++ "\""

def shownName (name : String) : String := if quote name = s!"\"{name}\"" then name else quote name

/-- For messages. -/
def cite (text : String) : String :=
  if text.length ≤ 60 then quote text else quote (text.take 60).copy ++ "..."

/-- Decimal digits and nothing else. -/
def natural? (text : String) : Option Nat :=
  if text.utf8ByteSize ≤ 40 && text.all Char.isDigit then text.toNat? else none

end Snort
