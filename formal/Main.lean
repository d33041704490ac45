import Reader.Verdict
/-! # The command line of `snortlab-verified` -/
open Snort

def usage := "Usage: snortlab-verified [--json] FILE...

Verifies certificates, as `snortlab check` does, by a checker that is proved sound in Lean.

  FILE     A certificate, or - for standard input
  --json   Print one JSON object for each file

Exit codes: 0 all are valid, 1 one is false, 2 one is malformed, or needs what this checker does not cover."

def mostBytes := 512 * 2 ^ 20

def readBytes (file : String) : IO ByteArray := do
  let oversized := IO.userError "a certificate is at most 512 MB"
  if file ≠ "-" then
    let about ← System.FilePath.metadata file
    if about.type == .dir then throw (.userError "this is a folder")
    if about.byteSize.toNat > mostBytes then throw oversized
  let stream ← if file = "-" then IO.getStdin else IO.FS.Stream.ofHandle <$> IO.FS.Handle.mk file .read
  let mut bytes := ByteArray.empty
  repeat
    let more ← stream.read (2 ^ 20)
    if more.isEmpty then break
    bytes := bytes ++ more
    if bytes.size > mostBytes then throw oversized
  return bytes

def json (file : String) (result : Reading Verdict) : String :=
  let gap := result.toOption.bind (·.gap)
  let about (m : Members) (fields : String) :=
    s!"\{\"base\":[{m.base.1 - gap.getD 0},{m.base.2}],\"step\":[{m.step.1},{m.step.2}],{fields}}"
  let bounds (m : Members) (least greatest : Option Rat) : Option String :=
    return about m s!"\"least\":\"{← least}\",\"greatest\":\"{← greatest}\""
  let (status, claim, reason) := match result with
    | .ok v => ("valid", quote v.sentence, "null")
    | .error (.refuted reason) => ("false", "null", quote reason)
    | .error fault => ("malformed", "null", quote fault.reason)
  let list (items : Verdict → List String) := ",".intercalate ((result.toOption.map items).getD [])
  let classes := list (·.proved.map fun p => about p.members s!"\"outcome\":\"{p.claim.outcome.letter}\"")
  let temperatures := list (·.estimates.filterMap fun ⟨m, _, e, _⟩ => bounds m e.leastTemperature e.greatestTemperature)
  let means := list (·.estimates.filterMap fun ⟨m, _, e, _⟩ => bounds m e.leastMean e.greatestMean)
  s!"\{\"file\":{quote file},\"valid\":{result.isOk},\"status\":\"{status}\",\"claim\":{claim},\
    \"counts\":[\"{if gap.isSome then "n-k" else "n"}\",\"k\"],\
    \"classes\":[{classes}],\"temperatures\":[{temperatures}],\"means\":[{means}],\"reason\":{reason}}"

def checkFile (file : String) (asJson : Bool) : IO UInt32 := do
  let result ← try verify <$> readBytes file catch error =>
    pure (refuse ((toString error).takeWhile (· ≠ '\n')).copy)
  let shown := if file.all (' ' ≤ ·) then file else quote file
  if asJson then IO.println (json file result)
  let say (line : String) : IO Unit := unless asJson do IO.println line
  match result with
  | .ok verdict => say s!"{shown}: valid. {verdict.sentence}"; return 0
  | .error (.refuted reason) => say s!"{shown}: false: {reason}"; return 1
  | .error fault => IO.eprintln s!"error: {shown}: {fault.reason}"; return 2

def main (arguments : List String) : IO UInt32 := do
  let (options, rest) := arguments.span (· ≠ "--")
  let (flags, files) := options.partition fun word => word.startsWith "-" && word ≠ "-"
  let files := files ++ rest.tail
  if flags.contains "--help" || flags.contains "-h" then IO.println usage; return 0
  if let some flag := flags.find? (· ≠ "--json") then
    IO.eprintln s!"error: there is no option {cite flag}\n\n{usage}"; return 2
  if files.isEmpty then IO.eprintln s!"error: give a certificate\n\n{usage}"; return 2
  files.foldlM (fun code file => max code <$> checkFile file !flags.isEmpty) 0
