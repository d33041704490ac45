import Reader.Fault
/-!
# JSON, read strictly

Lean's own parser would take `1.0` for `1` and the last of two equal keys, where the format has an error.
-/
namespace Snort

inductive Json
  | null
  | truth (value : Bool)
  | whole (value : Int)
  /-- Any other number. No field takes one. -/
  | fraction
  | text (value : String)
  | list (items : Array Json)
  | object (members : Array (String × Json))
  deriving Inhabited

namespace Json

/-- The state is the place in the bytes. -/
abbrev Parser := ReaderT ByteArray (EStateM Fault Nat)

@[inline] def peek : Parser Char := do
  return ((← read)[← get]?.map Char.ofUInt8).getD '\x00'

@[inline] def advance : Parser Unit := modify (· + 1)

def expected {α} (what : String) : Parser α := do
  let (bytes, place) := (← read, ← get)
  if place ≥ bytes.size then throw (.malformed "the file ends before its JSON does: it is cut short")
  let line := bytes.foldl (fun count b => count + (b == 10).toNat) 1 0 place
  throw (.malformed s!"this is not JSON: expected {what} in line {line}")

@[inline] def takeWhile (test : Char → Bool) : Parser ByteArray := do
  let start ← get
  while test (← peek) do advance
  return (← read).extract start (← get)

def skipSpace : Parser Unit := do while (← peek).isWhitespace do advance

def takes (c : Char) : Parser Bool := do
  if (← peek) = c then advance; return true
  return false

def word (text : String) : Parser Unit := do
  for c in text.toList do unless ← takes c do expected text

def hexDigit? (c : Char) : Option Nat :=
  if c.isDigit then some (c.toNat - '0'.toNat)
  else if 'a' ≤ c.toLower && c.toLower ≤ 'f' then some (c.toLower.toNat - 'a'.toNat + 10) else none

def codeUnit : Parser Nat := do
  let mut code := 0
  for _ in [0:4] do
    let some digit := hexDigit? (← peek) | expected "a hexadecimal digit"
    code := 16 * code + digit
    advance
  return code

def escape : Parser Char := do
  if ← takes 'u' then
    let high ← codeUnit
    if high < 0xd800 || 0xe000 ≤ high then return .ofNat high
    word "\\u"
    let low ← codeUnit
    unless high < 0xdc00 && 0xdc00 ≤ low && low < 0xe000 do expected "a surrogate pair"
    return .ofNat ((high - 0xd7c0) * 1024 + (low - 0xdc00))
  let some c := ("\"\\/bfnrt".toList.zip "\"\\/\x08\x0c\n\r\t".toList).lookup (← peek) | expected "an escape"
  advance
  return c

def string : Parser String := do
  word "\""
  let mut bytes := ByteArray.empty
  repeat
    bytes := bytes ++ (← takeWhile fun c => ' ' ≤ c && c != '"' && c != '\\')
    unless ← takes '\\' do break
    bytes := bytes ++ (← escape).toString.toUTF8
  if (← peek) ≠ '"' then expected "the end of the text"
  (String.fromUTF8? bytes).elim (expected "UTF-8") pure <* advance

def digits : Parser String := do
  unless (← peek).isDigit do expected "a value"
  return String.fromUTF8! (← takeWhile Char.isDigit)

def number : Parser Json := do
  let negative ← takes '-'
  let size := natural? (← if ← takes '0' then pure "0" else digits)
  let stop ← get
  if ← takes '.' then discard digits
  if ← takes 'e' <||> takes 'E' then discard (takes '+' <||> takes '-'); discard digits
  let some size := if (← get) = stop then size else none | return .fraction
  return .whole (if negative then -size else size)

@[inline] def sequence {α} (close : Char) (item : Parser α) : Parser (Array α) := do
  advance; skipSpace
  let mut items := #[]
  if ← takes close then return items
  repeat
    items := items.push (← item)
    unless ← takes ',' do break
    skipSpace
  unless ← takes close do expected s!"a comma or {close}"
  return items

def value : (depth : Nat) → Parser Json
  | 0 => throw (.malformed "the JSON is nested more deeply than any certificate")
  | depth + 1 => do
    skipSpace
    let json ← match ← peek with
      | '"' => .text <$> string
      | '[' => .list <$> sequence ']' (value depth)
      | '{' => .object <$> sequence '}' do return (← string <* skipSpace <* word ":", ← value depth)
      | 'n' => word "null" *> pure .null
      | 't' => word "true" *> pure (.truth true)
      | 'f' => word "false" *> pure (.truth false)
      | _ => number
    skipSpace
    return json

def parse (bytes : ByteArray) : Reading Json :=
  let file : Parser Json := do
    if bytes.isEmpty then throw (.malformed "the file is empty")
    if bytes.extract 0 3 == "\uFEFF".toUTF8 then set 3
    let json ← value 32
    if (← get) < bytes.size then expected "the end of the file"
    return json
  match file bytes 0 with
  | .ok json _ => pure json
  | .error fault _ => throw fault

end Json

/-- A value with the name of the field that holds it. -/
structure Field where
  name : String
  value : Json

namespace Field
variable (f : Field)

def expected {α} (what : String) : Reading α := refuse s!"{cite f.name} must be {what}"

/-- An object with no keys but these, and none twice. -/
def allow (keys : List String) : Reading Unit := do
  let .object members := f.value | f.expected "an object"
  let mut seen := []
  for (key, _) in members do
    unless keys.contains key do refuse s!"{cite f.name} has the field {cite key}, which this checker does not cover"
    if seen.contains key then refuse s!"{cite f.name} has more than one field {cite key}"
    seen := key :: seen

def get? (key : String) : Option Field := do
  let .object members := f.value | none
  match (← members.find? (·.1 == key)).2 with
  | .null => none
  | value => some ⟨key, value⟩

def get (key : String) : Reading Field :=
  (f.get? key).elim (f.expected s!"an object with the field {cite key}") pure

def list (most : Nat := 2 ^ 32) : Reading (Array Field) := do
  let .list items := f.value | f.expected "a list"
  if items.size > most then f.expected s!"a list of at most {most}"
  return items.map (⟨f.name, ·⟩)

def pair {α} (read : Field → Reading α) : Reading (α × α) := do
  let .list #[one, other] := f.value | f.expected "made of pairs"
  return (← read ⟨f.name, one⟩, ← read ⟨f.name, other⟩)

def text : Reading String := do
  let .text value := f.value | f.expected "text"
  return value

def number : Reading Int := do
  if let .whole value := f.value then if value.natAbs ≤ 10 ^ 7 then return value
  f.expected "a whole number no larger than 10000000"

def truth : Reading Bool := do
  let .truth value := f.value | f.expected "true or false"
  return value

end Field
end Snort
